/** The top bar's menu. It opens and shuts without a script; this adds the manners of a menu. */

import { around, one } from "./dom.js";

export function tendMenu() {
  const menu = one("#more");
  const button = one("summary", menu);

  /** The focus goes to the button first, so that a dialog which opens next gives it back there. */
  function shut() {
    button.focus();
    menu.removeAttribute("open");
  }

  // Safari gives no focus to what is clicked, and the table would then take the keys.
  menu.addEventListener("click", (event) => (around(event, "a") ? shut() : button.focus()));
  addEventListener("keydown", ({ key }) => key === "Escape" && menu.hasAttribute("open") && shut());
  addEventListener("focusin", (event) => around(event, "#more") || menu.removeAttribute("open"));
}
