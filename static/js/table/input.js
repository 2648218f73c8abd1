/** Takes the table's form over from the server: taps, buttons and keys. */

import { around, one } from "../site/dom.js";
import { listenForKeys } from "./keyboard.js";
import { followPresses } from "./pressing.js";
import { dropRepeats } from "./repeats.js";

/** @import { Parts } from "./parts.js" */

/**
 * @param {Parts} parts
 * @param {(command: string) => void} run
 */
export function listenForInput({ table, selection }, run) {
  dropRepeats();
  followPresses(table);
  listenForKeys(table, selection, run);
  one("#play").addEventListener("click", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (around(event, "button[name]"));
    if (!button || button.form !== event.currentTarget) return;
    event.preventDefault();
    if (button.name === "card") selection.tap(button.value);
    else if (button.name === "do") run(button.value);
  });
}
