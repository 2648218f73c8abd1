/** The move that lost a game, and why: the review's reason, without its odds or its advice. */

import { causedBy } from "./doom.js";
import { DOOM_SEARCH } from "./loss.js";
import { losingMoveAt, turningPoint } from "./turning-point.js";

/** @import { History } from "../engine/history.js" */
/** @import { Analyst, Budget, Work } from "./analyst.js" */
/** @import { Doom } from "./doom.js" */
/** @typedef {{ at: number, doom: Doom | null }} Mistake `at` counts the earlier moves. */

/**
 * @param {Analyst} analyst
 * @param {History} game
 * @param {Budget} budget
 * @returns {Work<Mistake | null>} Null unless a move is proved to have lost.
 */
export function* mistake(analyst, { moves, positions }, budget) {
  const at = losingMoveAt(yield* turningPoint(analyst, positions, budget));
  if (at === null) return null;
  const doom = yield* analyst.doom(positions[at + 1], { positions: DOOM_SEARCH });
  return { at, doom: causedBy(moves[at], doom) };
}
