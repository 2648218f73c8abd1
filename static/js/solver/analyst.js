/**
 * What can be proved about one deal, within a budget.
 *
 * Everything slow is a generator that yields between slices of search, so that whoever runs it can
 * attend to a newer question, or drop it.
 */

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

const SLICE = 5_000;
/** Spent on shortening a hint's line: enough to come within a tenth of par on average. */
const POLISH = 10_000;

/** @param {Position} position */
export const fingerprint = ({ pyramid, waste, stock, passNumber, rules }) =>
  [pyramid, waste, stock, rules.passes ? passNumber : 0].join("/");

export class Analyst {
  #search;
  /** @type {Map<string, Move[]>} The win that hints follow, from each position along it. */
  #plan = new Map();

  /**
   * @param {Rules} rules
   * @param {Deal} deal
   */
  constructor(rules, deal) {
    this.#search = new Search(rules, deal);
  }

  /**
   * @param {Position} position
   * @param {Budget} budget
   * @returns {Work<Verdict>}
   */
  *verdict(position, budget) {
    const found = this.planned(position) ?? (yield* this.#win(position, ANY_LENGTH, budget));
    if (found === "unknown") return found;
    return found === "none" ? "unwinnable" : "winnable";
  }

  /** @param {Position} position */
  planned(position) {
    return this.#plan.get(fingerprint(position));
  }

  /**
   * A short win. It is kept for as long as the player follows it, so hints do not change their mind.
   * @param {Position} position
   * @param {Budget} budget
   * @returns {Work<Move[] | "none" | "unknown">}
   */
  *plan(position, budget) {
    const planned = this.planned(position);
    if (planned) return planned;
    const found = yield* this.solve(position, budget, { positions: POLISH });
    if (typeof found === "string") return found;
    this.#plan.clear();
    let now = position;
    for (const [at, move] of found.line.entries()) {
      this.#plan.set(fingerprint(now), found.line.slice(at));
      now = now.after(move);
    }
    return found.line;
  }

  /**
   * Find a win, then shorter ones until there is none or `polish` is spent.
   * @param {Position} position
   * @param {Budget} budget
   * @param {Budget} polish
   * @returns {Work<{ line: Move[], shortest: boolean } | "none" | "unknown">}
   */
  *solve(position, budget, polish) {
    let line = yield* this.#win(position, ANY_LENGTH, budget);
    if (typeof line === "string") return line;
    while (line.length) {
      /** @type {Move[] | "none" | "unknown"} */
      const shorter = yield* this.#win(position, line.length - 1, polish);
      if (typeof shorter === "string") return { line, shortest: shorter === "none" };
      line = shorter;
    }
    return { line, shortest: true };
  }

  /**
   * @param {Position} position
   * @param {number} allowance
   * @param {Budget} budget
   * @returns {Work<Move[] | "none" | "unknown">}
   */
  *#win(position, allowance, budget) {
    for (;;) {
      const slice = Math.min(SLICE, budget.positions);
      this.#search.fuel = slice;
      const found = this.#search.run(position, allowance);
      budget.positions -= slice - this.#search.fuel;
      if (found !== "unknown" || !budget.positions) return found;
      yield;
    }
  }
}
