/** The settings in the dialogs. Each change applies at once. */

import { every } from "../site/dom.js";
import { preference, setPreferences } from "../site/preferences.js";

/** @param {HTMLElement} dialog */
export function bindSettings(dialog) {
  dialog.addEventListener("opening", () => {
    for (const field of /** @type {HTMLInputElement[]} */ (every("input, select", dialog))) {
      if (field.matches("select")) field.value = preference(field.name);
      else field.checked = preference(field.name) === field.value;
    }
    for (const swatch of every("[data-treasure]", dialog)) {
      swatch.hidden = swatch.dataset.prefColour !== preference("colour");
    }
  });
  dialog.addEventListener("change", (event) => {
    const { name, value, checked, type } = /** @type {HTMLInputElement} */ (event.target);
    setPreferences({ [name]: type === "checkbox" && !checked ? "off" : value });
  });
}
