/** A win, looked back on: where it was longer than the shortest. */

/** @import { History } from "../engine/history.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Analyst, Work } from "./analyst.js" */

/**
 * @typedef {object} Detour A move after which the shortest win was longer than before it.
 * @property {number} step How many moves came before it.
 * @property {number} cost
 * @property {Move} instead The first move of the shortest win from there.
 */

const DETOUR_SEARCH = 2_000_000;

/**
 * From the end backwards, where the search is quickest. The costs add up to the moves over par,
 * unless the budget runs out first.
 * @param {Analyst} analyst
 * @param {History} game
 * @param {number | null} par
 * @returns {Work<Detour[]>}
 */
export function* detours(analyst, { rules, moves, positions }, par) {
  if (!rules.hasPar) return [];
  const budget = { positions: DETOUR_SEARCH };
  const found = [];
  let fewest = 0;
  for (let step = moves.length - 1; step >= 0 && step + 1 + fewest !== par; step--) {
    const { line, shortest } = yield* analyst.shorten(positions[step], fewest, budget);
    if (!shortest) break;
    fewest++;
    if (!line) continue;
    found.unshift({ step, cost: fewest - line.length, instead: line[0] });
    fewest = line.length;
  }
  return found;
}
