/**
 * Which positions and deals become a tomb's chambers: the first, by deal number, that pass every test.
 *
 * Nine chambers are positions, one of each size and each from its own deal. A position must be
 * fair: it can be won, and the whole stock has been seen. Its shortest win must be neither long nor
 * mostly draws. Careless play must meet the tomb's kind of trap there, and few that no tomb has
 * taught yet. A player with the ideas so far must get through, and one without the newest must lose
 * ankhs. The tenth chamber is a whole deal with its stock face down, chosen in much the same way.
 *
 * `tombs.js` has the kinds of trap, and `ideas.js` the ideas. Both lean on the solver and on the
 * guide's causes, so a change to either can change what is chosen.
 */

import { wins } from "../../benchmarks/tips/player.js";
import { stockIsKnown } from "../../benchmarks/tips/policies.js";
import { numberedDeal } from "../../static/js/engine/deals.js";
import { History } from "../../static/js/engine/history.js";
import { Position } from "../../static/js/engine/position.js";
import { rulesNamed } from "../../static/js/engine/rules.js";
import { seeded } from "./chance.js";
import { Guide, TooHard } from "./guide.js";
import { considered } from "./ideas.js";
import { cardsLeft, difficulty, drawsIn, GOES, trapsMet } from "./measures.js";
import { ankhsLost, goes } from "./player.js";
import { leavesAShortStock } from "./shapes.js";
import { TOMBS } from "./tombs.js";
import { walk } from "./walk.js";

/** @import { Tomb } from "./tombs.js" */

const FIRST_DEAL = 3_000_001;
/** Each search has deal numbers of its own, so a tomb is the same whether or not the others are built. */
const DEALS_A_SEARCH = 10_000_000;
/** A deal that needs more is passed over, which also keeps the guide quick at the table. */
const BUDGET = 30_000;

/**
 * @typedef {object} Size
 * @property {number} fewest Cards left in the layout.
 * @property {number} most
 * @property {number} moves The longest that its shortest win may be.
 * @property {number} lead How many moves before the trap it may start.
 */
/** @type {Size[]} */
const SIZES = [
  { fewest: 5, most: 8, moves: 11, lead: 0 },
  { fewest: 7, most: 10, moves: 15, lead: 1 },
  { fewest: 9, most: 11, moves: 18, lead: 2 },
  { fewest: 10, most: 12, moves: 20, lead: 3 },
  { fewest: 11, most: 13, moves: 22, lead: 4 },
  { fewest: 12, most: 14, moves: 24, lead: 5 },
  { fewest: 13, most: 16, moves: 27, lead: 6 },
  { fewest: 14, most: 18, moves: 30, lead: 7 },
  { fewest: 15, most: 20, moves: 33, lead: 8 },
];

/** The ankhs that a taught player may lose in a go, on average. */
const SLIPS = 0.3;
/** How many more a player must lose who lacks the tomb's idea. */
const GAP = 0.4;
/** The share of careless goes that must fall into a trap of the tomb's kind. */
const MET = 0.4;
/** The shares of the traps met that must be of the tomb's kind, and of that or an earlier tomb's. */
const [OWN, TAUGHT] = [0.6, 0.9];
/** A shortest win with more draws than this is dull. */
const DRAWS = { share: 0.55, longestRun: 5 };
/** Careless play must win the first tomb's deal so many times running, and a win be so short. */
const FIRST_WHOLE_DEAL = { wins: 100, moves: 38 };
/** Every other whole deal can be won in so many moves. */
const WHOLE_DEAL_MOVES = 60;

/**
 * Look at one promising deal after another, until `look` is content.
 * @param {Tomb} tomb
 * @param {0 | 1} search Which of the tomb's two.
 * @param {(guide: Guide, number: number) => boolean} look
 * @param {(opening: Position) => boolean} promising
 */
function scan(tomb, search, look, promising = () => true) {
  const rules = rulesNamed(tomb.rules);
  const first = FIRST_DEAL + (2 * (tomb.number - 1) + search) * DEALS_A_SEARCH;
  for (let number = first; number < first + DEALS_A_SEARCH; number++) {
    const deal = numberedDeal(number);
    if (!promising(Position.opening(rules, deal))) continue;
    try {
      if (look(new Guide(rules, deal, BUDGET), number)) return;
    } catch (error) {
      if (!(error instanceof TooHard)) throw error;
    }
  }
  throw new Error(`Tomb ${tomb.number} ran out of deals`);
}

/** @type {(guide: Guide, position: Position, tomb: Tomb) => boolean} Only the new idea avoids a trap here. */
function ideaMatters(guide, position, { number, delayed }) {
  const canWait = !position.rules.passes;
  const lacking = considered(number - 1, position, canWait && !delayed);
  if (!lacking.length) return false;
  const taught = considered(number, position, canWait);
  /** @type {(move: string) => boolean} */
  const loses = (move) => guide.loses(position, move);
  return lacking.some((move) => !taught.includes(move) && loses(move)) && !taught.some(loses);
}

/**
 * Whether the ideas so far are enough there, and the tomb's own is missed by a player who lacks it.
 * @param {Guide} guide
 * @param {History} start
 * @param {Tomb} tomb
 * @param {number} gap
 */
function teaches(guide, start, { number }, gap = GAP) {
  /** @type {(learnt: number, count: number) => number} */
  const lost = (learnt, count) => ankhsLost(goes(guide, start, { learnt }, count));
  // Most candidates fail at once, so a few goes come before the many.
  if (lost(number, 1) || (gap && !lost(number - 1, 4))) return false;
  const taught = lost(number, GOES);
  return taught <= SLIPS && lost(number - 1, GOES) >= taught + gap;
}

/** @type {(guide: Guide, start: History, tomb: Tomb, size: Size) => boolean} */
function suits(guide, start, tomb, size) {
  const { fewest, most, moves } = size;
  const { position } = start;
  const left = cardsLeft(position);
  if (left < fewest || left > most || !stockIsKnown(position)) return false;
  const line = guide.shortestWin(position, moves);
  // Where only the aces must go, a large layout may be won in a move or two.
  if (2 * line.length < left) return false;
  const { share, longestRun } = drawsIn(line);
  if (share > DRAWS.share || longestRun > DRAWS.longestRun) return false;
  if (!teaches(guide, start, tomb)) return false;
  const { met, within, own, taught, causes } = trapsMet(guide, start, tomb);
  if (tomb.varied && SIZES.indexOf(size) % 3 && within < MET) return false;
  const mixed = tomb !== TOMBS.at(-1) || causes > 1 || left <= SIZES[0].most;
  return met >= MET && own >= OWN && taught >= TAUGHT && mixed;
}

/**
 * A tomb's first nine chambers, easiest first.
 * @param {Tomb} tomb
 */
export function smallChambers(tomb) {
  const open = new Set(SIZES);
  /** @type {{ start: History, difficulty: number }[]} */
  const found = [];
  /** @type {(opening: Position) => boolean} The smallest size that is open is the hardest to fill. */
  const promising = (opening) =>
    leavesAShortStock(opening) && (tomb.shape?.(opening, [...open][0].fewest + 1) ?? true);
  /** @type {(guide: Guide, number: number) => boolean} */
  const look = (guide, number) => {
    const chamber = chamberAlong(walk(guide, seeded(number)), guide, tomb, [...open]);
    if (!chamber) return false;
    found.push({ start: chamber.start, difficulty: difficulty(guide, chamber.start) });
    open.delete(chamber.size);
    return !open.size;
  };
  scan(tomb, 0, look, promising);
  return found.sort((a, b) => a.difficulty - b.difficulty).map(({ start }) => start);
}

/**
 * The first position of a walk that makes a chamber of one of some sizes.
 * @param {History[]} games
 * @param {Guide} guide
 * @param {Tomb} tomb
 * @param {Size[]} open
 */
function chamberAlong(games, guide, tomb, open) {
  for (const [at, { position }] of games.entries()) {
    const left = cardsLeft(position);
    const sizes = open.filter(({ fewest, most, lead }) => left <= most && left + lead >= fewest);
    if (!sizes.length || !stockIsKnown(position) || !ideaMatters(guide, position, tomb)) continue;
    for (const size of sizes) {
      const starts = new Set([games[Math.max(at - size.lead, 0)], games[at]]);
      const start = [...starts].find((game) => suits(guide, game, tomb, size));
      if (start) return { start, size };
    }
  }
  return null;
}

/** @type {(guide: Guide, start: History) => boolean} */
function endsTheLesson(guide, start) {
  // That player's luck comes from the deal's number, so another number is another game.
  for (let number = 0; number < FIRST_WHOLE_DEAL.wins; number++) {
    if (!wins(guide.rules, { ...guide.deal, number }, [])) return false;
  }
  return guide.winWithin(start.position, FIRST_WHOLE_DEAL.moves) !== null;
}

/** @type {(guide: Guide, start: History, tomb: Tomb) => boolean} */
const endsATomb = (guide, start, tomb) =>
  guide.winningMove(start.position) !== null &&
  teaches(guide, start, tomb, tomb.lateOnly ? 0 : GAP) &&
  guide.winWithin(start.position, WHOLE_DEAL_MOVES) !== null &&
  trapsMet(guide, start, tomb).met >= MET;

/**
 * A tomb's last chamber.
 * @param {Tomb} tomb
 */
export function wholeDeal(tomb) {
  const ends = tomb.number === 1 ? endsTheLesson : endsATomb;
  /** @type {History[]} */
  const found = [];
  scan(tomb, 1, (guide) => {
    const start = History.replay(guide.rules, guide.deal);
    if (ends(guide, start, tomb)) found.push(start);
    return found.length > 0;
  });
  return found[0];
}
