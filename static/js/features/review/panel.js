/** The review's controls, and its marks on the board. It decides nothing. */

import { cardsOf } from "../../engine/moves.js";
import { every, one, setText } from "../../site/dom.js";
import { illustrate } from "../../table/chips.js";
import { pointAt } from "../../table/pointing.js";
import { plainText } from "../../words/cards.js";
import { gettext } from "../../words/gettext.js";

/** @import { TurningPoint } from "../../solver/turning-point.js" */
/** @import { Words } from "../../words/cards.js" */

/**
 * @typedef {object} Frame
 * @property {Words} words
 * @property {number} step
 * @property {number} steps
 * @property {TurningPoint} point
 * @property {string | null} right The move to outline.
 * @property {string | null} wrong The move to cross out.
 * @property {boolean} won Whether the game under review was.
 * @property {boolean} busy Whether the search has yet to answer.
 * @property {boolean} canRetry
 * @property {string | null} solve What the solution button does now, if anything.
 * @property {string} close
 */

export const slider = /** @type {HTMLInputElement} */ (one("#review-step"));

/** @param {Frame} frame */
export function showFrame(frame) {
  const { words, step, steps, point, right, wrong, won, busy, canRetry, solve, close } = frame;
  one("#review").hidden = false;
  one("#review-text").setAttribute("aria-busy", String(busy));
  illustrate(one("#review-text"), words);
  Object.assign(slider, { max: steps, value: step });
  slider.setAttribute("aria-valuetext", plainText(words));
  showTimeline(point, steps);
  pointAt(right);
  crossOut(wrong);
  setText(one("#review-solve"), solve ?? gettext("Show me a solution"));
  setText(one("#review-close"), close);
  one("#review-retry").classList.toggle("primary", !won);
  one("#review-close").classList.toggle("primary", won);
  const enabled = { back: step > 0, on: step < steps, retry: canRetry, solve: Boolean(solve) };
  // Not `disabled`, which would drop the focus at either end of the game.
  for (const [name, on] of Object.entries(enabled)) {
    one(`#review-${name}`).setAttribute("aria-disabled", String(!on));
  }
}

export function hidePanel() {
  one("#review").hidden = true;
  crossOut(null);
}

/**
 * @param {TurningPoint} point
 * @param {number} steps
 */
function showTimeline({ lastWinnable, firstLost }, steps) {
  const timeline = one("#timeline");
  const share = (/** @type {number} */ step) => `${(100 * step) / (steps || 1)}%`;
  const exact = lastWinnable !== null && firstLost === lastWinnable + 1;
  timeline.toggleAttribute("data-turned", exact);
  timeline.style.setProperty("--winnable", share(lastWinnable ?? 0));
  timeline.style.setProperty("--lost", share(exact ? lastWinnable : (firstLost ?? steps)));
}

/** @param {string | null} move A card that the right move takes too is not the mistake. */
function crossOut(move) {
  for (const element of every("[data-mistake]")) element.removeAttribute("data-mistake");
  if (!move) return;
  const cards = cardsOf(move).map((card) => `#card-${card}:not([data-hint])`);
  for (const element of every(cards.join() || "#stock")) element.dataset.mistake = "";
}

/**
 * @param {Record<"back" | "on" | "retry" | "solve" | "close", () => void>} actions
 */
export function onPress(actions) {
  for (const [name, action] of Object.entries(actions)) {
    const button = one(`#review-${name}`);
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") !== "true") action();
    });
  }
}
