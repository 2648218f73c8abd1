/** Everything that the page may ask about a game. */

import { findCatch } from "./catch.js";
import { isAGuess } from "./guess.js";
import { hint } from "./hint.js";
import { DOOM_SEARCH, reviewLoss } from "./loss.js";
import { mistake } from "./mistake.js";
import { trapsMet } from "./traps.js";
import { detours } from "./win.js";

/** @import { History } from "../engine/history.js" */
/** @import { Analyst, Budget } from "./analyst.js" */

/**
 * @typedef {object} Known What the page knows that a game's log does not say.
 * @property {number} [seen] How many cards of the stock the player has seen in other tries.
 * @property {number | null} [par]
 * @property {number} [from] How many moves lead to a puzzle.
 * @property {boolean} [afresh] The guide is to catch even a move that the player has insisted on.
 * @property {string[][]} [earlier] The logs of the games that this one is a retry of.
 */

/** The positions that one question may expand before its answer is "unknown". */
export const BUDGET = 5_000_000;
/** A solution that is watched is worth a longer wait than a hint. */
const SOLUTION_POLISH = 300_000;

/**
 * @param {Analyst} analyst
 * @param {History} history
 * @param {Budget} budget
 * @param {Known} known
 */
const traps = (analyst, history, budget, { earlier = [] }) =>
  trapsMet(analyst, history, earlier, budget);

/** @satisfies {Record<string, (analyst: Analyst, history: History, budget: Budget, known: Known) => unknown>} */
export const QUESTIONS = {
  verdict: (analyst, history, budget) => analyst.verdict(history.position, budget),
  hint: (analyst, history, budget, known) => hint(analyst, history, known, budget),
  guess: (analyst, history, budget, { seen = 0 }) => isAGuess(analyst, history, seen, budget),
  solution: (analyst, history, budget) =>
    analyst.solve(history.position, budget, { positions: SOLUTION_POLISH }),
  *par(analyst, history, budget) {
    const found = yield* analyst.solve(history.positions[0], budget, budget);
    return typeof found !== "string" && found.shortest ? found.line.length : null;
  },
  loss: (analyst, history, budget, { seen = 0 }) => reviewLoss(analyst, history, seen, budget),
  mistake,
  catch: (analyst, history, budget, known) => findCatch(analyst, history, known, budget),
  traps,
  // A topic of its own, since a message is made while a win's traps are counted.
  shared: traps,
  doom: (analyst, history) => analyst.doom(history.position, { positions: DOOM_SEARCH }),
  detours: (analyst, history, _budget, { par = null }) => detours(analyst, history, par),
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
