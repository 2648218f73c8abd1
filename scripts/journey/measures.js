/** What is measured of a chamber, by the builder and again by the tests. */

import { isPyramidPair } from "../../benchmarks/tips/policies.js";
import { cardsOf } from "../../static/js/engine/moves.js";
import { ankhsLost, CARELESS, goes, mean } from "./player.js";
import { TOMBS } from "./tombs.js";

/** @import { History } from "../../static/js/engine/history.js" */
/** @import { Move } from "../../static/js/engine/moves.js" */
/** @import { Position } from "../../static/js/engine/position.js" */
/** @import { Guide } from "./guide.js" */
/** @import { Tomb } from "./tombs.js" */

export const GOES = 24;
/** What a card of the layout, and an ankh that careless play loses, add to difficulty. A move adds 1. */
const WEIGHTS = { card: 2, ankh: 4 };

/** @type {(position: Position) => number} */
export const cardsLeft = ({ pyramid }) => pyramid.filter(Boolean).length;

/** @type {(guide: Guide, start: History) => number} */
export const difficulty = (guide, start) =>
  WEIGHTS.card * cardsLeft(start.position) +
  guide.shortestWin(start.position).length +
  WEIGHTS.ankh * ankhsLost(goes(guide, start, CARELESS, GOES));

/** @param {Move[]} line */
export function drawsIn(line) {
  const runs = line
    .map((move) => (cardsOf(move).length ? " " : "d"))
    .join("")
    .split(" ");
  return {
    share: runs.join("").length / line.length,
    longestRun: Math.max(...runs.map((run) => run.length)),
  };
}

/**
 * The traps that careless play falls into.
 * @param {Guide} guide
 * @param {History} start
 * @param {Tomb} tomb
 */
export function trapsMet(guide, start, tomb) {
  const careless = goes(guide, start, CARELESS, GOES);
  const traps = careless.flatMap((go) => go.traps);
  const own = traps.filter((trap) => tomb.kind(trap, guide));
  const taught = traps.filter(
    (trap) =>
      own.includes(trap) || TOMBS.slice(0, tomb.number).some(({ kind }) => kind(trap, guide)),
  );
  return {
    /** The share of goes that fall into one of the tomb's own kind. */
    met: mean(careless, (go) => go.traps.some((trap) => own.includes(trap))),
    /** The share that fall into one that is a pair within the layout, too. */
    within: mean(careless, (go) =>
      go.traps.some((trap) => own.includes(trap) && isPyramidPair(trap.move, trap.position)),
    ),
    /** The share of all the traps that are of its kind, and that are of its or an earlier tomb's. */
    own: own.length / traps.length,
    taught: taught.length / traps.length,
    causes: new Set(traps.map(({ position, move }) => guide.cause(position, move))).size,
  };
}
