/** A double tap acts once, whatever the first tap has put under the finger. So does a held Enter. */

import { around, every } from "../site/dom.js";
import { isOn } from "../site/preferences.js";

/** @typedef {Pick<PointerEvent, "clientX" | "clientY" | "timeStamp">} Lift */

/** From lifting a finger to putting it down again. */
const WINDOW_MS = 400;
const FINGER_PX = 32;
const MOUSE_PX = 4;
/** These are meant to be pressed again and again. Any other control acts once. */
const REPEATING = `.card, #stock, [value=undo], [value=redo], .review-steps *,
  input:not([type]), textarea`;

/** @param {Event} event */
const controlAt = (event) =>
  around(event, "label") ?? around(event, "a, button, input, textarea, summary, dialog");

/** @type {(lift: Lift, press: PointerEvent) => boolean} */
function follows(lift, press) {
  const distance = Math.hypot(press.clientX - lift.clientX, press.clientY - lift.clientY);
  const reach = press.pointerType === "mouse" ? MOUSE_PX : FINGER_PX;
  return distance <= reach && press.timeStamp - lift.timeStamp < WINDOW_MS;
}

export function dropRepeats() {
  /** @type {Lift | null} */
  let lift = null;
  /** @type {Element | null} The last control to take a press. */
  let taken = null;
  /** @type {Element | null} Where this press repeats another, the control that took that one. */
  let first = null;
  let mouse = false;

  /** @param {UIEvent} event */
  function isStray(event) {
    if (!first) return false;
    const control = controlAt(event);
    // The first tap took a pair, and the second would take whatever that uncovered.
    if (isOn("one_tap") && first.matches(".card")) return true;
    // Fast play goes from one card to the next, and from Undo to Redo.
    const neighbours = control?.parentNode === first.parentNode;
    if (neighbours && first.matches(REPEATING) && control?.matches(REPEATING)) return false;
    // The system counts a mouse's clicks, at the speed that its owner chose.
    return !mouse || control !== first || event.detail > 1;
  }

  /** @param {UIEvent} event */
  function filter(event) {
    if (isStray(event)) drop(event);
    else taken = controlAt(event);
  }

  listen("pointerup", ({ clientX, clientY, timeStamp }) => {
    lift = { clientX, clientY, timeStamp };
  });
  listen("pointerdown", (event) => {
    first = lift && follows(lift, event) ? taken : null;
    mouse = event.pointerType === "mouse";
    filter(event);
  });
  // A slider moves at a touch. Anywhere else, a touch may be the start of a scroll.
  for (const slider of every("[type=range]"))
    slider.addEventListener("touchstart", filter, { passive: false });
  listen("mousedown", filter);
  // A click with no count came from a key, a screen reader or a script.
  listen("click", (event) => event.detail && filter(event));
  listen("keydown", (event) => {
    const control = controlAt(event);
    if (!event.repeat) [lift, taken] = [null, control];
    else if (event.key === "Enter") {
      if (control !== taken || !control?.matches(REPEATING) || control.matches(".card"))
        drop(event);
    }
  });
}

/**
 * Ahead of every other listener.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => unknown} listener
 */
function listen(type, listener) {
  addEventListener(type, listener, { capture: true });
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
