/** What the guide says of a game that has just been lost. It must be quick, and tell no secret. */

import { HINT, REDO } from "../engine/history.js";
import { asChosen } from "./choosing.js";
import { explain } from "./explanation.js";
import { judgeMove, QUICK } from "./odds.js";
import { losingMoveAt, turningPoint } from "./turning-point.js";

/** @import { History } from "../engine/history.js" */
/** @import { Analyst, Budget, Work } from "./analyst.js" */
/** @import { Explanation } from "./explanation.js" */
/** @typedef {Explanation & { at: number }} Catch `at` counts the moves before the losing one. */

/** Past this, the guide says that the move loses, and names no card. */
const DOOM_SEARCH = 150_000;

/**
 * @param {Analyst} analyst
 * @param {History} game
 * @param {{ from?: number, seen?: number, afresh?: boolean }} known See `Known`.
 * @param {Budget} budget
 * @returns {Work<Catch | null>} Null unless a move is proved to have lost, and is to be taken back.
 */
export function* findCatch(analyst, game, { from = 0, seen = 0, afresh = false }, budget) {
  const { log, moves, positions } = game;
  const since = losingMoveAt(yield* turningPoint(analyst, positions.slice(from), budget));
  if (since === null) return null;
  const at = from + since;
  const before = asChosen(game, at);
  if (!afresh && insists(log.slice(before.log.length))) return null;

  const [position, played] = [positions[at], moves[at]];
  const doom = yield* analyst.doom(positions[at + 1], { positions: DOOM_SEARCH });
  const unseen = positions[0].stock.slice(Math.max(game.seen, seen));
  const explained = yield* explain(analyst, { position, played, doom, unseen }, budget);
  if (!explained) return null;
  const judged = yield* judgeMove(before, played, Math.max(before.seen, seen), QUICK);
  return { ...explained.told, ...judged, at };
}

/**
 * "Let me play it anyway" is a redo after the guide's `hint`, so the log itself remembers it.
 * @param {readonly string[]} actions From the losing move on.
 */
const insists = (actions) =>
  actions.includes(HINT) && actions.includes(REDO, actions.indexOf(HINT));
