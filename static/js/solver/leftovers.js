/** Why a game is lost where the layout can give up all that it must, and some of the stock has to go too. */

import { cardValue, KING } from "../engine/cards.js";
import { needed, partnersOf } from "./partners.js";
import { LOW_VALUES } from "./rank-pairs.js";

/** @import { Position } from "../engine/position.js" */
/** @import { Budget, Work } from "./analyst.js" */
/** @import { Doom } from "./doom.js" */
/** @import { Future } from "./future.js" */

/**
 * A card of the talon that can never leave. Or else those of two ranks, or else any few cards, which
 * can never all leave.
 * @param {Future} future
 * @param {Position} position
 * @param {Budget} budget
 * @returns {Work<Doom | null>}
 */
export function* leftOver(future, position, budget) {
  const { removed, pyramid } = position;
  const wanted = needed(position);
  const talon = wanted.filter((card) => !pyramid.includes(card));
  const singles = talon.map((card) => ({ gone: [card] }));
  const groups = LOW_VALUES.map((low) => ({
    gone: talon.filter((card) => [low, KING - low].includes(cardValue(card))),
  }));
  const never = yield* future.never(position, [...singles, ...groups], budget);
  if (!never) return null;
  if (!never.length) {
    const cards = yield* future.fewestThatNeverAllLeave(position, wanted, budget);
    return cards && { reason: "either", cards, partners: [], inAnyOrder: false };
  }
  const cards = never[0].gone;
  if (cards.length > 1) return { reason: "ranks", cards, partners: [], inAnyOrder: false };
  /** @type {Doom["partners"]} */
  const partners = partnersOf(cards[0]).map((partner) => ({
    card: partner,
    fate: removed.includes(partner) ? "gone" : "apart",
  }));
  return { reason: "blocked", cards, partners, inAnyOrder: false };
}
