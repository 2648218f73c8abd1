/** The top bar's menu. It opens and shuts without a script; this adds the manners of a menu. */

import { around, one } from "./dom.js";

/** A second tap as soon as this is the other half of a double tap. */
const DOUBLE_TAP_MS = 500;

export function tendMenu() {
  const menu = one("#more");
  const button = one("summary", menu);
  let pressedAt = -DOUBLE_TAP_MS;

  /** The focus goes to the button first, so that a dialog which opens next gives it back there. */
  function shut() {
    button.focus();
    menu.removeAttribute("open");
  }

  menu.addEventListener("click", (event) => {
    if (around(event, "a")) return shut();
    // A click with no count came from a key or a screen reader.
    if (event.detail && event.timeStamp - pressedAt < DOUBLE_TAP_MS) event.preventDefault();
    else pressedAt = event.timeStamp;
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && menu.hasAttribute("open") && shut());
  addEventListener("focusin", (event) => around(event, "#more") || menu.removeAttribute("open"));
}
