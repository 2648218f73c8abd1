/** The language in Settings. A page has only its own, so a change loads the table again. */

import { one, setText } from "../../site/dom.js";
import { preference, preferences } from "../../site/preferences.js";
import { gettext } from "../../words/gettext.js";

export function addLanguage() {
  /** @type {HTMLDialogElement} */
  const dialog = one("#settings");
  const drawn = preference("language");
  // An arrow key changes a closed list at every step, so the keyboard's choice waits for Done.
  let typing = false;

  function follow() {
    if (preference("language") === drawn || document.hidden || (typing && dialog.open)) return;
    if (navigator.onLine) location.reload();
    else setText(one("#settings-result"), gettext("The language changes once you are online."));
  }

  dialog.addEventListener("keydown", () => (typing = true));
  dialog.addEventListener("pointerdown", () => (typing = false));
  dialog.addEventListener("close", follow);
  preferences.addEventListener("change", follow);
  document.addEventListener("visibilitychange", follow);
  addEventListener("online", follow);
}
