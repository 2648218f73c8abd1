/** Cards and moves, as they are named in a sentence. */

import { cardName } from "../engine/cards.js";
import { cardsOf, DRAW } from "../engine/moves.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */

const LIST = new Intl.ListFormat("en-GB");

/** @param {...Card} cards */
export const the = (...cards) => LIST.format(cards.map((card) => `the ${cardName(card)}`));

/** @param {Move} move */
export function instruction(move) {
  const cards = cardsOf(move);
  if (cards.length) return `Take ${the(...cards)}`;
  return move === DRAW ? "Draw" : "Turn the waste over";
}

/** @param {Move} move */
export function deed(move) {
  const cards = cardsOf(move);
  if (cards.length) return `taking ${the(...cards)}`;
  return move === DRAW ? "drawing" : "turning the waste over";
}
