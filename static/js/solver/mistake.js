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
 * @param {number} from How many of its first moves to pass over.
 * @param {Budget} budget
 * @returns {Work<Mistake | null>} Null unless one of the later moves is proved to have lost.
 */
export function* mistake(analyst, { moves, positions }, from, budget) {
  const since = losingMoveAt(yield* turningPoint(analyst, positions.slice(from), budget));
  if (since === null) return null;
  const at = from + since;
  const doom = yield* analyst.doom(positions[at + 1], { positions: DOOM_SEARCH });
  return { at, doom: causedBy(moves[at], doom) };
}
