/** Everything that the page may ask about a game. */

import { hint } from "./hint.js";
import { reviewLoss } from "./loss.js";
import { mistake } from "./mistake.js";
import { preventable } from "./preventable.js";
import { reviewWin } from "./win.js";

/** @import { History } from "../engine/history.js" */
/** @import { Analyst, Budget } from "./analyst.js" */

/**
 * @typedef {object} Known What the page knows that a game's log does not say.
 * @property {number} [seen] How many cards of the stock the player has seen in other tries.
 * @property {number | null} [par]
 * @property {number} [from] How many moves lead to a puzzle.
 */

/** The positions that one question may expand before its answer is "unknown". */
export const BUDGET = 5_000_000;
/** A solution that is watched is worth a longer wait than a hint. */
const SOLUTION_POLISH = 300_000;

/** @satisfies {Record<string, (analyst: Analyst, history: History, budget: Budget, known: Known) => unknown>} */
export const QUESTIONS = {
  verdict: (analyst, history, budget) => analyst.verdict(history.position, budget),
  hint: (analyst, history, budget, { seen = 0 }) => hint(analyst, history, seen, budget),
  solution: (analyst, history, budget) =>
    analyst.solve(history.position, budget, { positions: SOLUTION_POLISH }),
  *par(analyst, history, budget) {
    const found = yield* analyst.solve(history.positions[0], budget, budget);
    return typeof found !== "string" && found.shortest ? found.line.length : null;
  },
  loss: (analyst, history, budget, { seen = 0 }) => reviewLoss(analyst, history, seen, budget),
  mistake: (analyst, history, budget) => mistake(analyst, history, 0, budget),
  refutation: (analyst, history, budget, { from = 0 }) => mistake(analyst, history, from, budget),
  preventable,
  win: (analyst, history, budget, { par = null }) => reviewWin(analyst, history, par, budget),
};

/** @typedef {keyof typeof QUESTIONS} Topic */
/**
 * @template {Topic} T
 * @typedef {ReturnType<(typeof QUESTIONS)[T]> extends Generator<void, infer A> ? A : never} Answer
 */

/**
 * Do a piece of work in one go, where nothing else is waiting.
 * @template T
 * @param {Generator<void, T, void>} work
 */
export function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
