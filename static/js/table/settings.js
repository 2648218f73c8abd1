/** The settings in the dialogs. Each change applies at once. */

import { every } from "../site/dom.js";
import { preference, setPreferences } from "../site/preferences.js";

/** @param {HTMLElement} dialog */
export function bindSettings(dialog) {
  dialog.addEventListener("opening", () => {
    for (const input of /** @type {HTMLInputElement[]} */ (every("input", dialog))) {
      input.checked = preference(input.name) === input.value;
    }
  });
  dialog.addEventListener("change", (event) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (event.target);
    setPreferences({ [name]: checked ? value : "off" });
  });
}
