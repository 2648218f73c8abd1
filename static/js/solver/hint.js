/** What to play next. */

import { fingerprint } from "./analyst.js";
import { whyPlay } from "./reasons.js";
import { turningPoint, whenLost } from "./turning-point.js";

/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Analyst, Budget, Verdict, Work } from "./analyst.js" */
/** @import { Why } from "./reasons.js" */

/**
 * @typedef {object} Hint
 * @property {Verdict} verdict
 * @property {Move | null} move Unless the game is winnable, this is merely a legal removal.
 * @property {Why} why
 * @property {number | null} goBackTo In a lost game, the moves played when it was last winnable.
 */

/**
 * @param {Analyst} analyst
 * @param {readonly Position[]} positions The game so far.
 * @param {Budget} budget
 * @returns {Work<Hint>}
 */
export function* hint(analyst, positions, budget) {
  const position = positions[positions.length - 1];
  if (position.won) {
    return { verdict: "winnable", move: null, why: { reason: "won", cards: [] }, goBackTo: null };
  }
  const line =
    (yield* wayOut(analyst, positions, budget)) ?? (yield* analyst.plan(position, budget));
  if (typeof line !== "string") {
    const why = yield* whyPlay(analyst, position, line);
    return { verdict: "winnable", move: line[0], why, goBackTo: null };
  }
  const move = position.removals()[0] ?? null;
  if (line === "unknown") {
    return { verdict: "unknown", move, why: { reason: "cannot-tell", cards: [] }, goBackTo: null };
  }
  const point = yield* turningPoint(analyst, positions, budget);
  return { verdict: "unwinnable", move, why: whenLost(point), goBackTo: point.lastWinnable };
}

/**
 * A reload forgets the plan, and a string of new plans could each say "draw" for ever. So once
 * the stock has gone right round, a new plan starts with any removal that keeps the win.
 * @param {Analyst} analyst
 * @param {readonly Position[]} positions
 * @param {Budget} budget
 * @returns {Work<Move[] | null>}
 */
function* wayOut(analyst, positions, budget) {
  const position = positions[positions.length - 1];
  const beenHere = positions.map(fingerprint).indexOf(fingerprint(position)) < positions.length - 1;
  if (!beenHere || analyst.planned(position)) return null;
  for (const removal of position.removals()) {
    const rest = yield* analyst.plan(position.after(removal), budget);
    if (typeof rest !== "string") return [removal, ...rest];
  }
  return null;
}
