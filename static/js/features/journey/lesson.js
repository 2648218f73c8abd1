/** In the first tomb, a new kind of move is outlined until the player has made one. It costs nothing. */

import { cardValue } from "../../engine/cards.js";
import { cardsOf } from "../../engine/moves.js";

/** @import { Move } from "../../engine/moves.js" */
/** @import { Position } from "../../engine/position.js" */

/** @param {Move} move `king`, `court`, `pair`, `draw` or `recycle`. */
function kindOf(move) {
  const cards = cardsOf(move);
  if (cards.length < 2) return cards.length ? "king" : move;
  return cards.some((card) => cardValue(card) > 10) ? "court" : "pair";
}

/**
 * No move loses there, so any of the kind will do. The stock is for when there is nothing to take.
 * @param {string} kind With `all`, every move is outlined.
 * @param {Position} position
 * @param {readonly Move[]} made
 */
export function moveToOutline(kind, position, made) {
  const offered = position.removals().length ? position.removals() : position.legalMoves();
  if (kind === "all") return offered[0] ?? null;
  if (made.map(kindOf).includes(kind)) return null;
  return offered.find((move) => kindOf(move) === kind) ?? null;
}
