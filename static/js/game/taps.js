/** What a tap on a card means. The twin of `games/table/taps.py`. */

import { cardValue, KING } from "../engine/cards.js";
import { removing } from "../engine/moves.js";

/** @import { Refusal } from "../engine/errors.js" */
/** @import { Position } from "../engine/position.js" */

/**
 * @param {Position} position
 * @param {string} card
 */
export const canPick = (position, card) =>
  !position.outOfReach(card) || Boolean(position.coverPair(card));

/**
 * @param {Position} position
 * @param {string | null} selected
 * @param {string} card
 * @param {boolean} oneTap A card that has just one partner at hand is paired without a second tap.
 * @returns {{move?: string, selected?: string | null, refusal?: Refusal | null}}
 */
export function tap(position, selected, card, oneTap) {
  if (card === selected) return {};
  let refusal = null;
  if (selected) {
    const move = removing(selected, card);
    refusal = position.refusal(move);
    if (!refusal) return { move };
  }
  if (!canPick(position, card)) return { selected, refusal: position.outOfReach(card) };
  if (cardValue(card) === KING) return { move: removing(card) };
  const pairs = oneTap ? position.removals().filter((move) => move.includes(card)) : [];
  return pairs.length === 1 ? { move: pairs[0] } : { selected: card, refusal };
}
