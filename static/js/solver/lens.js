/** The stock lens: how the next pass will fall into threes. It needs no search, and tells no secret. */

/** @import { Card } from "../engine/cards.js" */
/** @import { Position } from "../engine/position.js" */

/**
 * @typedef {object} Place One card of the waste or the stock, in the order of the next pass.
 * @property {Card | null} card Null until it has been turned.
 * @property {boolean} comesUp Whether it ends a draw, and so reaches the top.
 * @property {boolean} comesUpIfTaken The same, once the waste's top card has gone.
 */

/**
 * @param {Position} position
 * @returns {Place[][]} One group for each draw.
 */
export function lens({ waste, stock, passNumber, rules }) {
  const cards = [...waste, ...stock];
  const top = waste.length - 1;
  /** @type {(at: number, size: number) => boolean} */
  const endsDraw = (at, size) => (at + 1) % rules.draw === 0 || at === size - 1;
  /** @type {Place[][]} */
  const groups = [];
  cards.forEach((card, at) => {
    const comesUp = endsDraw(at, cards.length);
    const shifted = at !== top && endsDraw(at > top ? at - 1 : at, cards.length - 1);
    if (at % rules.draw === 0) groups.push([]);
    groups[groups.length - 1].push({
      card: at <= top || passNumber > 1 ? card : null,
      comesUp,
      comesUpIfTaken: top < 0 ? comesUp : shifted,
    });
  });
  return groups;
}
