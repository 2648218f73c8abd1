/** Which cards could still leave together, judging by the shape of the triangle alone. */

import { cardValue, KING } from "../engine/cards.js";
import { cardsOf } from "../engine/moves.js";
import { PLACES } from "../engine/triangle.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */

/**
 * Two triangle cards never meet if one has to go before the other is free.
 * @param {Position} position
 * @param {Card} a
 * @param {Card} b
 */
function canMeet({ pyramid, rules }, a, b) {
  const [upper, lower] = [pyramid.indexOf(a), pyramid.indexOf(b)].sort((x, y) => x - y);
  if (upper < 0) return true;
  const down = PLACES[lower].row - PLACES[upper].row;
  const across = PLACES[lower].column - PLACES[upper].column;
  return across < 0 || across > down || (rules.coverPairs && down === 1);
}

/**
 * @param {Position} position
 * @param {Card} card
 * @returns {Card | null} The one card left that it could pair with, if there is exactly one.
 */
export function onlyPartner(position, card) {
  const { pyramid, stock, waste } = position;
  const partners = [...pyramid, ...stock, ...waste].filter(
    (other) =>
      other && cardValue(other) + cardValue(card) === KING && canMeet(position, card, other),
  );
  return partners.length === 1 ? partners[0] : null;
}

/**
 * A triangle card that a move would leave with nothing to pair with.
 * @param {Position} position
 * @param {Move} move
 * @returns {{ card: Card, partner: Card } | null}
 */
export function stranded(position, move) {
  const taken = cardsOf(move);
  for (const card of position.pyramid) {
    if (!card || taken.includes(card)) continue;
    const partner = onlyPartner(position, card);
    if (partner && taken.includes(partner)) return { card, partner };
  }
  return null;
}
