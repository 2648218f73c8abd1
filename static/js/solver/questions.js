/** Everything that the page may ask about a game. */

import { hint } from "./hint.js";
import { review } from "./review.js";

/** @import { History } from "../engine/history.js" */
/** @import { Analyst, Budget } from "./analyst.js" */

/** The positions that one question may expand before its answer is "unknown". */
export const BUDGET = 5_000_000;
/** A solution that is watched is worth a longer wait than a hint. */
const SOLUTION_POLISH = 300_000;

/** @satisfies {Record<string, (analyst: Analyst, history: History, budget: Budget) => unknown>} */
export const QUESTIONS = {
  verdict: (analyst, history, budget) => analyst.verdict(history.position, budget),
  hint: (analyst, history, budget) => hint(analyst, history.positions, budget),
  solution: (analyst, history, budget) =>
    analyst.solve(history.position, budget, { positions: SOLUTION_POLISH }),
  *par(analyst, history, budget) {
    const found = yield* analyst.solve(history.positions[0], budget, budget);
    return typeof found !== "string" && found.shortest ? found.line.length : null;
  },
  review,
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
