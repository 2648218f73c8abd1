/**
 * Each tomb's idea as a rule of thumb, which narrows the removals on offer. None asks the solver, and
 * none reads the order of the stock before all of it has been seen.
 */

import {
  betterPartners,
  inPyramid,
  isKing,
  isPyramidPair,
  nextPassOffers,
  prefer,
  stockIsKnown,
  TIPS,
} from "../../benchmarks/tips/policies.js";
import { cardValue, KING } from "../../static/js/engine/cards.js";
import { cardsOf } from "../../static/js/engine/moves.js";
import { Covers } from "../../static/js/solver/covers.js";
import { needed, withinReach } from "../../static/js/solver/partners.js";
import { underOtherRules } from "./guide.js";

/** @import { Tip } from "../../benchmarks/tips/player.js" */
/** @import { Card } from "../../static/js/engine/cards.js" */
/** @import { Move } from "../../static/js/engine/moves.js" */
/** @import { Position } from "../../static/js/engine/position.js" */
/** @import { Rules } from "../../static/js/engine/rules.js" */

/** @type {(move: Move, position: Position) => Card[]} The cards of the layout that a move's cards lie over. */
function beneath(move, { pyramid, rules }) {
  const { blockers } = Covers.of(rules.layout);
  const slots = cardsOf(move).map((card) => pyramid.indexOf(card));
  return slots.flatMap((slot) =>
    pyramid.flatMap((card, above) => (card && blockers[above].includes(slot) ? card : [])),
  );
}

/** @type {(move: Move, position: Position) => number} A card of the stock or waste is in nobody's way. */
export const inTheWay = (move, position) =>
  beneath(move, position).length +
  cardsOf(move).filter((card) => position.pyramid.includes(card)).length;

/** @type {(move: Move, position: Position) => number} The cards beneath a pair that are of its two ranks. */
export const kinBeneath = (move, position) =>
  beneath(move, position).filter((card) => cardsOf(move).map(cardValue).includes(cardValue(card)))
    .length;

/** @type {(move: Move, position: Position) => number} Its aces and queens, and cards that lie over those. */
export const wanted = (move, position) =>
  needed(position).filter((card) => cardsOf(move).includes(card)).length;

/** @type {(move: Move, position: Position) => boolean} */
export const isWasteKing = (move, position) => isKing(move) && !inPyramid(move, position);

/** @type {(position: Position) => boolean} */
const isLastPass = ({ rules, passNumber }) => rules.passes > 1 && passNumber === rules.passes;

/** @type {(position: Position) => Card[]} The cards of the layout that must go, and have no partner in reach. */
const stranded = (position) =>
  needed(position).filter(
    (card) =>
      position.pyramid.includes(card) &&
      cardValue(card) !== KING &&
      !withinReach(position, card).length,
  );

/** @type {(move: Move, position: Position, view?: Partial<Rules>) => boolean} */
export function strands(move, position, view = {}) {
  const before = stranded(underOtherRules(position, view));
  return stranded(underOtherRules(position.after(move), view)).some(
    (card) => !before.includes(card),
  );
}

/** @type {Tip} Of two partners, take the one that covers more. */
const twoPartners = (removals, position) =>
  betterPartners(removals, (move) => inTheWay(move, position));

/** @type {(view: Partial<Rules>) => Tip} The view is the rules by which the player judges reach. */
const lastPartner = (view) => (removals, position) =>
  removals.filter((move) => isKing(move) || !strands(move, position, view));

/** @type {(cards: readonly (Card | null)[], value: number) => number} */
const countOf = (cards, value) => cards.filter((card) => card && cardValue(card) === value).length;

/**
 * Leave a pair for later if another card wants one of the two, and the stock has no spare. Which
 * ranks are left in the stock and waste follows from the cards on the table.
 * @type {Tip}
 */
function leaveForLater(removals, position, canWait) {
  if (!canWait) return removals;
  return removals.filter((move) => {
    const { pyramid, stock, waste } = position.after(move);
    return (
      isKing(move) ||
      cardsOf(move)
        .map(cardValue)
        .every((value) => countOf(pyramid, KING - value) <= countOf([...stock, ...waste], value))
    );
  });
}

/** @type {Tip} Keep a cover for the card beneath, if the two can pair. */
const withItsCover = (removals, position) =>
  betterPartners(removals, (move) =>
    Number(cardsOf(move).some((card) => position.coverPair(card) === move)),
  );

/** @type {Tip} On the last pass, use the waste card first. */
const wasteFirst = (removals, position) =>
  isLastPass(position) ? prefer(removals, (move) => !inPyramid(move, position)) : removals;

/** @type {Tip} Spend partners on aces, queens and the cards over them. */
function digForAces(removals, position) {
  if (position.rules.goal !== "aces") return removals;
  const useful = removals.filter((move) => isKing(move) || wanted(move, position));
  return betterPartners(useful, (move) => wanted(move, position));
}

/** @type {Tip} Take first the pair that lies over most cards of its own two ranks. */
function ownKindFirst(removals, position) {
  if (position.rules.layout.stockSize) return removals;
  const most = Math.max(...removals.map((move) => kinBeneath(move, position)));
  return removals.filter((move) => kinBeneath(move, position) === most);
}

/** @type {Tip} Leave a pair within the layout while the stock or waste holds those ranks. */
function spendTheStock(removals, position) {
  const { rules, stock, waste } = position;
  if (!rules.clearAll) return removals;
  const values = [...stock, ...waste].map(cardValue);
  return removals.filter(
    (move) => !isPyramidPair(move, position) || !values.includes(cardValue(cardsOf(move)[0])),
  );
}

/** @type {(tip: Tip) => Tip} A tip about the threes, for pairs only: kings have their own tomb. */
const forPairs = (tip) => (removals, position, canWait) =>
  position.rules.draw === 1
    ? removals
    : removals.filter((move) => isKing(move) || tip([move], position, canWait).length);

/** @type {Tip} Take a king from the waste only if that brings up more cards that can be taken. */
function kingWhenItHelps(removals, position, canWait) {
  if (position.rules.draw === 1 || !canWait || !stockIsKnown(position)) return removals;
  /** @type {(after: Position) => boolean} */
  const helps = (after) =>
    nextPassOffers(after) > nextPassOffers(position) ||
    after.removals().some((move) => !inPyramid(move, after));
  return removals.filter((move) => !isWasteKing(move, position) || helps(position.after(move)));
}

/**
 * What forbids a move comes first, and what only chooses comes last. Tomb 5 replaces the idea of tomb 3,
 * since it teaches that a card's cover is within its reach.
 * @type {[tomb: number, idea: Tip, replacedIn?: number][]}
 */
const IDEAS = [
  [3, lastPartner({ coverPairs: false }), 5],
  [5, lastPartner({})],
  [4, leaveForLater],
  [7, digForAces],
  [9, spendTheStock],
  [10, forPairs(TIPS["lens-any"])],
  [11, kingWhenItHelps],
  [12, forPairs(TIPS["lens-best"])],
  [8, ownKindFirst],
  [6, wasteFirst],
  [5, withItsCover],
  [2, twoPartners],
];

/**
 * The removals that a player would consider.
 * @param {number} learnt How many tombs' ideas they have. With none, they know no king, queen, jack or ace.
 * @param {Position} position
 * @param {boolean} canWait
 * @param {Move[]} takenBack Those that the guide has caught here.
 */
export function considered(learnt, position, canWait, takenBack = []) {
  let removals = position.removals().filter((move) => !takenBack.includes(move));
  if (!learnt) return removals.filter((move) => !/[AJQK]/.test(move));
  for (const [tomb, idea, replacedIn = Infinity] of IDEAS) {
    if (tomb <= learnt && learnt < replacedIn && removals.length) {
      removals = idea(removals, position, canWait);
    }
  }
  return removals;
}
