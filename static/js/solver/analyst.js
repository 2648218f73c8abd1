/**
 * What can be proved about one deal, within a budget.
 *
 * Everything slow is a generator that yields between slices of search, so that whoever runs it can
 * attend to a newer question, or drop it.
 */

import { findDoom } from "./doom.js";
import { Future } from "./future.js";
import { HintLines } from "./hint-lines.js";
import { ANY_LENGTH, Search } from "./search.js";

/** @import { Deal } from "../engine/deals.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */
/** @typedef {{ positions: number }} Budget What is left to spend; a question's searches share it. */
/**
 * @template T
 * @typedef {Generator<void, T, void>} Work
 */

export class Analyst {
  #deal;
  #search;
  /** @type {Future | undefined} Made only when a loss has to be explained. */
  #future;
  hintLines = new HintLines(this);

  /**
   * @param {Rules} rules
   * @param {Deal} deal
   */
  constructor(rules, deal) {
    this.#deal = deal;
    this.#search = new Search(rules, deal);
  }

  /**
   * @param {Position} position
   * @param {Budget} budget
   * @returns {Work<Verdict>}
   */
  *verdict(position, budget) {
    const found = yield* this.#search.win(position, ANY_LENGTH, budget);
    if (found === "unknown") return found;
    return found === "none" ? "unwinnable" : "winnable";
  }

  /** @param {Position} position Whether it would be lost even with every card of the stock at hand. */
  lostInAnyOrder(position) {
    return this.#search.lostInAnyOrder(position);
  }

  /**
   * Find a win, then shorter ones until there is none or `polish` is spent.
   * @param {Position} position
   * @param {Budget} budget
   * @param {Budget} polish
   * @returns {Work<{ line: Move[], shortest: boolean } | "none" | "unknown">}
   */
  *solve(position, budget, polish) {
    const first = yield* this.#search.win(position, ANY_LENGTH, budget);
    if (typeof first === "string") return first;
    const { line, shortest } = yield* this.shorten(position, first.length - 1, polish);
    return { line: line ?? first, shortest };
  }

  /**
   * The shortest win within so many moves.
   * @param {Position} position
   * @param {number} allowance
   * @param {Budget} budget
   * @returns {Work<{ line: Move[] | null, shortest: boolean }>} The best so far, if the budget ran out.
   */
  *shorten(position, allowance, budget) {
    /** @type {Move[] | null} */
    let line = null;
    for (let most = allowance; most > 0; most = line.length - 1) {
      /** @type {Move[] | "none" | "unknown"} */
      const found = yield* this.#search.win(position, most, budget);
      if (typeof found === "string") return { line, shortest: found === "none" };
      line = found;
    }
    return { line, shortest: true };
  }

  /**
   * @param {Position} position One that is lost.
   * @param {Budget} budget
   */
  doom(position, budget) {
    this.#future ??= new Future(position.rules, this.#deal);
    return findDoom(this.#future, position, budget);
  }
}
