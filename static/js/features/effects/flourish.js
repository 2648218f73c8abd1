/** A win throws the cleared cards into a ring, for a moment. */

import { element, every, one } from "../../site/dom.js";
import { afterPaint } from "../../site/later.js";
import { isOn } from "../../site/preferences.js";

/** @import { Change } from "../../game/table.js" */

const THROWN = 24;
const DURATION_MS = 1700;

export const isStill = () =>
  !isOn("motion") || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Change} change */
export function celebrateWin({ table, cause }) {
  const { won, removed } = table.position;
  if (cause === "act" && won && !isStill()) {
    one("#table").toggleAttribute("data-flourishing", true);
    afterPaint(() => throwCards(removed));
  }
  // They would hide the next game's cards.
  if (cause === "open" || cause === "view") endFlourish();
}

function endFlourish() {
  for (const card of every(".thrown")) card.remove();
  one("#table").removeAttribute("data-flourishing");
}

/** @param {readonly string[]} cards */
function throwCards(cards) {
  for (const [at, card] of cards.slice(-THROWN).entries()) {
    const copy = element("span", { className: "card thrown" });
    copy.dataset.suit = card[1];
    copy.append(one(`#card-${card} svg`).cloneNode(true));
    one(".stage").append(copy);
    const turn = at / THROWN;
    const frames = [
      { transform: "rotate(0turn) translateY(0) scale(0.4)", opacity: 0 },
      { transform: `rotate(${turn}turn) translateY(-40vmin) scale(1)`, opacity: 1, offset: 0.55 },
      { transform: `rotate(${turn + 0.12}turn) translateY(-70vmax) scale(1)`, opacity: 0 },
    ].map((frame) => ({ ...frame, easing: "ease-in-out" }));
    copy.animate(frames, DURATION_MS).onfinish = () => copy.isConnected && endFlourish();
  }
}
