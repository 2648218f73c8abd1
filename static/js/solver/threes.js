/** How the stock falls into threes, and how a move changes which cards come up. */

import { cardsOf, RECYCLE } from "../engine/moves.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Explanation } from "./explanation.js" */

/**
 * @typedef {object} Regrouping
 * @property {Card} card The one that is needed.
 * @property {Card[][]} withMove The next pass's threes after the losing move. The card stays under.
 * @property {Card[][]} without Those of the pass in which the better line has it come up.
 * @property {boolean} later That pass is not the next one.
 */

/**
 * The cards of the next pass, in order.
 * @param {Position} position
 */
export const talonOf = ({ waste, stock }) => [...waste, ...stock];

/**
 * Whether a card ends a draw, and so reaches the top.
 * @param {readonly Card[]} talon
 * @param {Card} card
 * @param {number} draw
 */
export const comesUp = (talon, card, draw) =>
  inDraws(talon, draw).some((cards) => cards.at(-1) === card);

/**
 * @param {readonly Card[]} talon
 * @param {number} draw
 */
const inDraws = (talon, draw) =>
  Array.from({ length: Math.ceil(talon.length / draw) }, (_, at) =>
    talon.slice(at * draw, (at + 1) * draw),
  );

/**
 * @param {Position} position
 * @param {Omit<Explanation, "foreseeable">} explanation
 * @param {readonly Move[]} line The better one.
 * @returns {Regrouping | null} Null unless the threes show what went wrong.
 */
export function regrouping(position, { played, cause, partner: card }, line) {
  if (!card || cause === "needed") return null;
  const { draw } = position.rules;
  const untilPaired = line.slice(
    0,
    line.findIndex((move) => cardsOf(move).includes(card)),
  );
  const turned = untilPaired.lastIndexOf(RECYCLE);
  if (turned < 0) return null;
  const withMove = talonOf(position.after(played));
  const without = talonOf(line.slice(0, turned).reduce((now, move) => now.after(move), position));
  if (comesUp(withMove, card, draw) || !comesUp(without, card, draw)) return null;
  return {
    card,
    withMove: inDraws(withMove, draw),
    without: inDraws(without, draw),
    later: turned !== untilPaired.indexOf(RECYCLE),
  };
}
