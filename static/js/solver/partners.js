/** Which cards could still leave together, judging by the shape of the layout alone. */

import { ACES, cardValue, KING, PACK } from "../engine/cards.js";
import { Covers } from "./covers.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Position } from "../engine/position.js" */

/**
 * The four cards that make 13 with a card, wherever they are.
 * @param {Card} card
 */
export const partnersOf = (card) =>
  PACK.filter((other) => cardValue(other) + cardValue(card) === KING);

/**
 * Every card that has yet to go for a win, the layout's first. An ace needs a queen, and both must be
 * freed. The twin of `Position.needed`.
 * @param {Position} position
 */
export function needed(position) {
  const { rules, pyramid, waste, stock } = position;
  const laid = pyramid.filter((card) => card !== null);
  const left = [...laid, ...waste, ...stock];
  if (rules.clearAll) return left;
  if (rules.goal === "layout") return laid;
  const cards = new Set([...ACES, ...partnersOf(ACES[0])]);
  for (const card of laid) {
    if (cards.has(card)) for (const cover of position.covering(card)) cards.add(cover);
  }
  return left.filter((card) => cards.has(card));
}

/**
 * Whether one card of the layout can be played only after another has gone.
 * @param {Position} position
 * @param {Card} upper
 * @param {Card} lower
 */
export function waitsFor({ pyramid, rules: { layout, coverPairs } }, upper, lower) {
  const [above, below] = [pyramid.indexOf(upper), pyramid.indexOf(lower)];
  if (above < 0 || (coverPairs && layout.slots[above].covers.includes(below))) return false;
  return Covers.of(layout).blockers[above].includes(below);
}

/**
 * The partners that are still in play, and lie neither over nor under a card.
 * @param {Position} position
 * @param {Card} card
 */
export const withinReach = (position, card) =>
  partnersOf(card).filter(
    (other) =>
      !position.removed.includes(other) &&
      !waitsFor(position, card, other) &&
      !waitsFor(position, other, card),
  );

/**
 * The fewest cards of one rank, in the layout and needed, that outnumber the partners within their reach.
 * @param {Position} position
 * @returns {Card[] | null}
 */
export function shortage(position) {
  const sets = [];
  const laid = needed(position).filter((card) => position.pyramid.includes(card));
  for (let value = 1; value < KING; value++) {
    /** @type {Card[][]} */
    let subsets = [[]];
    for (const card of laid) {
      if (cardValue(card) === value)
        subsets = subsets.flatMap((cards) => [cards, [...cards, card]]);
    }
    sets.push(...subsets);
  }
  const short = sets.filter(
    (cards) => new Set(cards.flatMap((card) => withinReach(position, card))).size < cards.length,
  );
  return short.sort((a, b) => a.length - b.length)[0] ?? null;
}
