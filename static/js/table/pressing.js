/** A press on a card or the stock shows as the finger comes down, and counts as it lifts. */

import { around, one } from "../site/dom.js";
import { THRESHOLD_PX } from "./drag.js";

/** @import { Table } from "../game/table.js" */

/** @param {Table} table */
export function followPresses(table) {
  const board = one("#board");
  /** @type {HTMLElement | null} */
  let pressed = null;
  /** @type {PointerEvent | null} Where a finger came down, for as long as it may be a tap. */
  let touch = null;

  const release = () => pressed?.removeAttribute("data-pressed");

  board.addEventListener("pointerdown", (event) => {
    release();
    pressed = event.button || !table.live ? null : around(event, '.card[tabindex="0"], #stock');
    pressed?.setAttribute("data-pressed", "");
    touch = event.pointerType === "touch" && event.isPrimary ? event : null;
  });
  board.addEventListener("pointermove", ({ x, y }) => {
    if (touch && Math.hypot(x - touch.x, y - touch.y) >= THRESHOLD_PX) touch = null;
  });
  board.addEventListener("pointercancel", () => {
    touch = null;
  });
  // Left to itself, the browser would first act out a mouse, which is a quarter of a tap's work.
  // It would also ignore a slow press.
  board.addEventListener("touchend", (event) => {
    if (touch && pressed && event.cancelable) {
      event.preventDefault();
      // Otherwise Enter would still press the button that was last used.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      // With a count, as a finger's has, so that the guards against double taps weigh it.
      pressed.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }),
      );
    }
    touch = null;
  });
  for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"])
    addEventListener(type, release);
}
