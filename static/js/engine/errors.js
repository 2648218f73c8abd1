/** What the engine throws: a code and its values, which `words/refusals.js` puts into words. */

/** @import { Card } from "./cards.js" */

/**
 * Why an action cannot be played. The codes are those of `games/engine/refusals.py`.
 * @typedef {object} Refusal
 * @property {"already-won" | "covered" | "lower-in-waste" | "in-stock" | "removed" | "no-stock"
 *   | "stock-empty" | "stock-not-empty" | "last-pass" | "no-cards" | "not-a-king"
 *   | "not-thirteen" | "nothing-to-undo" | "nothing-to-redo"} reason
 * @property {readonly Card[]} cards The card or the pair at fault. A covered card is followed by
 *   those that lie on it.
 */

/**
 * Why some text names nothing that can be had.
 * @typedef {object} BadNotation
 * @property {"not-a-move" | "not-a-deal" | "not-a-rule-set" | "game-not-here" | "daily-not-here"} reason
 * @property {string} text
 */

/** @typedef {Refusal | BadNotation} Problem */

export class EngineError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.reason);
    this.problem = problem;
  }
}

/** Text that is not a move, a deal, a rule set or a game. */
export class NotationError extends EngineError {}

/** A well-written action that cannot be played here. */
export class IllegalMoveError extends EngineError {}
