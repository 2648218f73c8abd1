/** A double tap opens a fold or the menu, and does not shut it again. */

import { around } from "./dom.js";

const DOUBLE_TAP_MS = 500;

export function steadyFolds() {
  /** @type {{fold: HTMLElement, at: number} | null} */
  let last = null;
  addEventListener("click", (event) => {
    const fold = around(event, "summary");
    // A click with no count came from a key or a screen reader.
    if (!fold || !event.detail) last = null;
    else if (fold === last?.fold && event.timeStamp - last.at < DOUBLE_TAP_MS)
      event.preventDefault();
    else last = { fold, at: event.timeStamp };
  });
}
