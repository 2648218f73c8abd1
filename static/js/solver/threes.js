/** How the stock falls into threes, and how taking a card from it changes which ones come up. */

/** @import { Card } from "../engine/cards.js" */
/** @import { Position } from "../engine/position.js" */

/**
 * @typedef {object} Regrouping
 * @property {Card} card The one that is wanted.
 * @property {Card[][]} withMove The next pass's threes after the losing move. The card is covered.
 * @property {Card[][]} without The same after the moves that are advised. The card is on top.
 */

/**
 * The draws of the next pass, if nothing is taken first. Each has its top card last.
 * @param {Position} position
 */
export function nextPass({ waste, stock, rules: { draw } }) {
  const cards = [...waste, ...stock];
  return Array.from({ length: Math.ceil(cards.length / draw) }, (_, at) =>
    cards.slice(at * draw, (at + 1) * draw),
  );
}

/**
 * The cards that the next pass brings up in one position, and covers in another.
 * @param {Position} shown
 * @param {Position} hidden
 */
export function hiddenIn(shown, hidden) {
  const covered = nextPass(hidden).flatMap((cards) => cards.slice(0, -1));
  return nextPass(shown)
    .flatMap((cards) => cards.slice(-1))
    .filter((card) => covered.includes(card));
}
