/** What to play next. */

import { cardsOf } from "../engine/moves.js";
import { whyDraw, whyTake } from "./reasons.js";
import { turningPoint, whenLost } from "./turning-point.js";
import { warnAgainst } from "./warnings.js";

/** @import { History } from "../engine/history.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Analyst, Budget, Verdict, Work } from "./analyst.js" */
/** @import { Why } from "./reasons.js" */

/**
 * @typedef {object} Hint
 * @property {Verdict} verdict
 * @property {Move | null} move Unless the game is winnable, this is merely a legal removal.
 * @property {Why} why It holds no card that the player has not seen.
 * @property {number | null} goBackTo In a lost game, the moves played when it was last winnable. A puzzle's count from its start.
 */

/** For proving that other moves lose. What is not proved within it is not said. */
const SIDE_SEARCH = 200_000;

/**
 * @param {Analyst} analyst
 * @param {History} game
 * @param {{ from?: number, seen?: number }} known See `Known`.
 * @param {Budget} budget
 * @returns {Work<Hint>}
 */
export function* hint(analyst, game, { from = 0, seen = 0 }, budget) {
  const { position, positions } = game;
  if (position.won) {
    return { verdict: "winnable", move: null, why: { reason: "won", cards: [] }, goBackTo: null };
  }
  const line = yield* analyst.hintLines.line(position, budget);
  if (typeof line !== "string") {
    const unseen = positions[0].stock.slice(Math.max(game.seen, seen));
    const why = yield* whyPlay(analyst, position, line, unseen);
    return { verdict: "winnable", move: line[0], why, goBackTo: null };
  }
  const move = position.removals()[0] ?? null;
  if (line === "unknown") {
    return { verdict: "unknown", move, why: { reason: "cannot-tell", cards: [] }, goBackTo: null };
  }
  const point = yield* turningPoint(analyst, positions.slice(from), budget);
  return { verdict: "unwinnable", move, why: whenLost(point), goBackTo: point.lastWinnable };
}

/**
 * What another move would spoil teaches more than what this one gains, so that comes first.
 * @param {Analyst} analyst
 * @param {Position} position
 * @param {readonly Move[]} line
 * @param {readonly string[]} unseen
 * @returns {Work<Why>}
 */
function* whyPlay(analyst, position, line, unseen) {
  const [move] = line;
  if (position.after(move).won) return { reason: "wins", cards: [] };
  if (position.pyramid.includes(move)) return { reason: "free-king", cards: [] };
  const budget = { positions: SIDE_SEARCH };
  const losing = [];
  for (const other of position.legalMoves().filter((each) => each !== move)) {
    if ((yield* analyst.verdict(position.after(other), budget)) === "unwinnable")
      losing.push(other);
  }
  if (losing.length) return yield* warnAgainst(analyst, position, move, losing, unseen);
  return (cardsOf(move).length ? whyTake : whyDraw)(position, line, unseen);
}
