/** A whole game, looked back on. */

import { stranded } from "./partners.js";
import { turningPoint } from "./turning-point.js";

/** @import { History } from "../engine/history.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Analyst, Budget, Work } from "./analyst.js" */
/** @import { Why } from "./reasons.js" */
/** @import { TurningPoint } from "./turning-point.js" */

/**
 * @typedef {object} Mistake The move that lost the game, played from the last winnable position.
 * @property {Move} played
 * @property {Why | null} why
 * @property {Move} better
 */
/** @typedef {TurningPoint & { mistake: Mistake | null }} Review */

/**
 * @param {Analyst} analyst
 * @param {History} history
 * @param {Budget} budget
 * @returns {Work<Review>}
 */
export function* review(analyst, { positions, moves }, budget) {
  const point = yield* turningPoint(analyst, positions, budget);
  const at = point.lastWinnable;
  if (at === null || point.firstLost !== at + 1) return { ...point, mistake: null };
  const line = yield* analyst.plan(positions[at], budget);
  if (typeof line === "string") return { ...point, mistake: null };
  const victim = stranded(positions[at], moves[at]);
  /** @type {Why | null} */
  const why = victim ? { reason: "left-without-partner", cards: [victim.card] } : null;
  return { ...point, mistake: { played: moves[at], why, better: line[0] } };
}
