/** Takes the table's form over from the server: taps, buttons and keys. */

import { around, one } from "../site/dom.js";
import { listenForKeys } from "./keyboard.js";
import { dropRepeats } from "./repeats.js";

/** @import { Parts } from "./parts.js" */

/**
 * @param {Parts} parts
 * @param {(command: string) => void} run
 */
export function listenForInput({ table, selection }, run) {
  dropRepeats();
  listenForKeys(table, selection, run);
  one("#play").addEventListener("submit", (event) => event.preventDefault());
  one("#play").addEventListener("click", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (around(event, "button[name]"));
    if (button?.name === "card") selection.tap(button.value);
    else if (button?.name === "do") run(button.value);
  });
}
