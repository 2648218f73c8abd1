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
/** Spent on shortening a win once it is found. More buys little: see docs/hints.md. */
const POLISH = 10_000;

/** @param {Position} position */
export const fingerprint = ({ pyramid, waste, stock, passNumber, rules }) =>
  [pyramid, waste, stock, rules.passes && passNumber].join("/");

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
    const first = yield* this.#win(position, ANY_LENGTH, budget);
    if (typeof first === "string") return first;
    const { line } = yield* this.#shorten(position, first, { positions: POLISH });
    this.#plan.clear();
    line.reduce((now, move, at) => {
      this.#plan.set(fingerprint(now), line.slice(at));
      return now.after(move);
    }, position);
    return line;
  }

  /**
   * The fewest moves that win, or null if there is no win or the budget runs out before the proof.
   * @param {Position} position
   * @param {Budget} budget
   * @returns {Work<number | null>}
   */
  *par(position, budget) {
    const first = yield* this.#win(position, ANY_LENGTH, budget);
    if (typeof first === "string") return null;
    const { line, shortest } = yield* this.#shorten(position, first, budget);
    return shortest ? line.length : null;
  }

  /**
   * @param {Position} position
   * @param {Move[]} first
   * @param {Budget} budget
   */
  *#shorten(position, first, budget) {
    let line = first;
    while (line.length) {
      const shorter = yield* this.#win(position, line.length - 1, budget);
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
