/** Moves. In the browser a move is its own notation: `draw`, `recycle`, `Kh` or `4c+9d`. */

import { PACK } from "./cards.js";
import { NotationError } from "./errors.js";

/** @typedef {string} Move */

export const DRAW = "draw";
export const RECYCLE = "recycle";

/**
 * Take one card or two, named in either order.
 * @param {...string} cards
 * @returns {Move}
 */
export const removing = (...cards) =>
  cards.sort((a, b) => PACK.indexOf(a) - PACK.indexOf(b)).join("+");

/** @param {Move} move */
export const cardsOf = (move) => (move === DRAW || move === RECYCLE ? [] : move.split("+"));

/**
 * @param {string} text
 * @returns {Move} The same move, lower card first.
 */
export function parseMove(text) {
  const cards = cardsOf(text);
  if (cards.length > 2 || !cards.every((card) => PACK.includes(card))) {
    throw new NotationError({ reason: "not-a-move", text });
  }
  return cards.length ? removing(...cards) : text;
}
