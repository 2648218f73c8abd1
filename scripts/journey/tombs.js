/** Each tomb's rule set, and the kind of trap that it is about. */

import { isKing, isPyramidPair } from "../../benchmarks/tips/policies.js";
import { cardValue, KING } from "../../static/js/engine/cards.js";
import { cardsOf } from "../../static/js/engine/moves.js";
import { Guide, underOtherRules } from "./guide.js";
import { inTheWay, isWasteKing, kinBeneath, strands, wanted } from "./ideas.js";
import { coveredByPartner, knot } from "./shapes.js";

/** @import { Move } from "../../static/js/engine/moves.js" */
/** @import { Position } from "../../static/js/engine/position.js" */
/** @import { Rules } from "../../static/js/engine/rules.js" */
/** @import { Trap } from "./player.js" */
/** @import { Shape } from "./shapes.js" */

/** @typedef {(trap: Trap, guide: Guide) => boolean} Kind */
/**
 * @typedef {object} Tomb
 * @property {number} number
 * @property {string} rules
 * @property {Kind} kind
 * @property {Shape} [shape] Where the trap is rare, what a layout needs in order to hold it.
 * @property {boolean} [delayed] The earlier ideas put its trap off for a pass, and then fall into it.
 * @property {boolean} [varied] Its commonest trap is a pair with the waste, which mere habit would avoid.
 * @property {boolean} [lateOnly] Its idea is for the last pass, and so seldom decides a whole deal.
 */

export const CHAMBERS_FILE = new URL("../../games/journey/chambers.json", import.meta.url);

/** @type {(trap: Trap, guide: Guide, ...causes: string[]) => boolean} */
const causedBy = ({ position, move }, guide, ...causes) =>
  causes.includes(guide.cause(position, move));

/** @type {(score: (move: Move, position: Position) => number) => Kind} One of its cards had a safe partner that scores more. */
const wrongPartner =
  (score) =>
  ({ position, move }, guide) =>
    position
      .removals()
      .filter((rival) => cardsOf(rival).some((card) => cardsOf(move).includes(card)))
      .some(
        (rival) => score(rival, position) > score(move, position) && !guide.loses(position, rival),
      );

/** @type {(trap: Trap, guide: Guide, change: Partial<Rules>) => boolean} */
function safeUnder({ position, move }, { deal }, change) {
  const eased = underOtherRules(position, change);
  return !new Guide(eased.rules, deal).loses(eased, move);
}

const leftInTheWay = wrongPartner(inTheWay);

/** @type {Kind} It uses up the last partner that another card can reach. */
const lastPartner = (trap, guide) =>
  strands(trap.move, trap.position) && causedBy(trap, guide, "needed");

/** @type {Kind} It takes no last partner, yet another card wanted one of the two. */
const tooSoon = (trap, guide) =>
  cardsOf(trap.move).length === 2 &&
  !strands(trap.move, trap.position) &&
  causedBy(trap, guide, "short", "spared");

/** @type {Kind} It gives away a cover that the card beneath could have paired with. */
function spentCover(trap, guide) {
  const { position, move } = trap;
  const onItsPartner = position.pyramid.some(
    (card) =>
      card &&
      !cardsOf(move).includes(card) &&
      position
        .covering(card)
        .some(
          (cover) => cardsOf(move).includes(cover) && cardValue(cover) + cardValue(card) === KING,
        ),
  );
  return (
    position.rules.coverPairs && onItsPartner && causedBy(trap, guide, "needed", "short", "spared")
  );
}

/** @type {Kind} It would be safe with unlimited passes. */
const outOfPasses = (trap, guide) =>
  trap.position.rules.passes > 1 && safeUnder(trap, guide, { passes: 0 });

/** @type {Kind} It does nothing for the aces, or less than another partner would. */
const awayFromAces = (trap, guide) =>
  trap.position.rules.goal === "aces" &&
  cardsOf(trap.move).length === 2 &&
  (!wanted(trap.move, trap.position) ||
    (wrongPartner(wanted)(trap, guide) && !leftInTheWay(trap, guide)));

/** @type {Kind} A safe move lay over more cards of its own two ranks. */
const ownKindLeft = ({ position, move }, guide) =>
  !position.rules.layout.stockSize &&
  position
    .removals()
    .some(
      (other) =>
        kinBeneath(other, position) > kinBeneath(move, position) && !guide.loses(position, other),
    );

/** @type {Kind} A pair within the layout, which would be safe if the stock could be left. */
const stockLeftOver = (trap, guide) =>
  trap.position.rules.openStock &&
  trap.position.rules.clearAll &&
  isPyramidPair(trap.move, trap.position) &&
  safeUnder(trap, guide, { clearAll: false });

/** @type {Kind} It spoils the threes of the next pass. */
const regrouping = (trap, guide) => causedBy(trap, guide, "shifted", "unshifted");

/** @type {Kind} */
const pairRegroups = (trap, guide) => !isKing(trap.move) && regrouping(trap, guide);

/** @type {Kind} */
const kingRegroups = (trap, guide) =>
  isWasteKing(trap.move, trap.position) && regrouping(trap, guide);

/** @type {Tomb[]} */
export const TOMBS = [
  { number: 1, rules: "king-tut", kind: () => false },
  { number: 2, rules: "king-tut-draw-1", kind: leftInTheWay, varied: true },
  { number: 3, rules: "king-tut-draw-1", kind: lastPartner, varied: true },
  { number: 4, rules: "king-tut-draw-1", kind: tooSoon, shape: knot },
  {
    number: 5,
    rules: "pyramid-unlimited",
    kind: spentCover,
    shape: coveredByPartner,
    delayed: true,
  },
  { number: 6, rules: "pyramid", kind: outOfPasses, lateOnly: true },
  { number: 7, rules: "four-aces", kind: awayFromAces },
  { number: 8, rules: "giza", kind: ownKindLeft },
  { number: 9, rules: "triangle", kind: stockLeftOver },
  { number: 10, rules: "king-tut", kind: pairRegroups },
  { number: 11, rules: "king-tut", kind: kingRegroups },
  { number: 12, rules: "king-tut", kind: regrouping },
];
