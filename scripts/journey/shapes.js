/** Glances at a deal's layout. They cost far less than playing it, and spare the builder most deals. */

import { cardValue, KING } from "../../static/js/engine/cards.js";
import { Covers } from "../../static/js/solver/covers.js";

/** @import { Position } from "../../static/js/engine/position.js" */

/** @typedef {(opening: Position, size: number) => boolean} Shape It looks at the first `size` slots. */

/** The first slot of a pyramid's fourth row. */
const FOURTH_ROW = 6;

/**
 * A king takes no card of the stock away with it, so one low in the layout leaves the stock longer.
 * @param {Position} opening
 */
export const leavesAShortStock = ({ pyramid, stock }) =>
  !stock.length || pyramid.slice(FOURTH_ROW).every((card) => card && cardValue(card) !== KING);

/** @type {(opening: Position, size: number) => [number, number][]} Slots of partners, each way round. */
function partnersIn({ pyramid }, size) {
  const values = pyramid.slice(0, size).map((card) => (card ? cardValue(card) : 0));
  return values.flatMap((value, a) =>
    values.flatMap((other, b) => (value + other === KING ? [[a, b]] : [])),
  );
}

/** @type {(opening: Position, upper: number, lower: number) => boolean} */
const waits = ({ rules }, upper, lower) => Covers.of(rules.layout).blockers[upper].includes(lower);

/** @type {(opening: Position, a: number, b: number) => boolean} */
const inLine = (opening, a, b) => waits(opening, a, b) || waits(opening, b, a);

/** @type {Shape} Two pairs, each with a card that lies over one of the other's. */
export function knot(opening, size) {
  const pairs = partnersIn(opening, size).filter(([a, b]) => !inLine(opening, a, b));
  return pairs.some(([a, b]) =>
    pairs.some(([c, d]) => waits(opening, a, c) && waits(opening, d, b)),
  );
}

/** @type {Shape} A card with one partner directly on it, and another that it can never meet. */
export function coveredByPartner(opening, size) {
  const pairs = partnersIn(opening, size);
  /** @type {(pair: number[]) => boolean} */
  const isCover = ([card, partner]) => opening.rules.layout.slots[card].covers.includes(partner);
  /** @type {(pair: number[]) => boolean} */
  const neverMeet = ([a, b]) => inLine(opening, a, b) && !isCover([a, b]) && !isCover([b, a]);
  return pairs
    .filter(isCover)
    .some(([card]) => pairs.some((pair) => pair[0] === card && neverMeet(pair)));
}
