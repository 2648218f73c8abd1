/** Each treasure's two buttons: one puts it in use, and the other puts it away. */

import { around, every, one } from "../../site/dom.js";
import { preference, preferences, setPreferences } from "../../site/preferences.js";

export function bindTreasures() {
  show();
  preferences.addEventListener("change", show);
  document.addEventListener("click", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (around(event, ".treasure button"));
    const treasure = around(event, ".treasure");
    if (!button || !treasure) return;
    event.preventDefault();
    setPreferences({ [button.name]: button.value });
    one("button:not([hidden])", treasure).focus();
  });
}

function show() {
  for (const treasure of every(".treasure")) {
    const [use, putAway] = /** @type {HTMLButtonElement[]} */ (every("button", treasure));
    use.hidden = preference(use.name) === use.value;
    putAway.hidden = !use.hidden;
  }
}
