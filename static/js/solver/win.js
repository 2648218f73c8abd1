/** A win, looked back on: where moves were spent against par, and the losing moves that were undone. */

import { History, UNDO } from "../engine/history.js";
import { advise } from "./advice.js";
import { causedBy } from "./doom.js";
import { losingMoveAt, turningPoint } from "./turning-point.js";

/** @import { Move } from "../engine/moves.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Analyst, Budget, Work } from "./analyst.js" */
/** @import { Doom } from "./doom.js" */

/**
 * @typedef {object} Detour A move after which the shortest win was longer than before it.
 * @property {number} step How many moves came before it.
 * @property {number} cost
 * @property {Advice} advice
 */
/**
 * @typedef {object} Escape A losing move that was taken back.
 * @property {number} step How many moves its line shares with the win.
 * @property {Move} played
 * @property {number} earlier How many moves came before it, in its own line.
 * @property {Doom | null} doom
 */
/** @typedef {{ detours: Detour[], escapes: Escape[] }} Win */

const DETOUR_SEARCH = 2_000_000;

/**
 * @param {Analyst} analyst
 * @param {History} game
 * @param {number | null} par
 * @param {Budget} budget
 * @returns {Work<Win>}
 */
export function* reviewWin(analyst, game, par, budget) {
  const search = { positions: DETOUR_SEARCH };
  return {
    detours: game.rules.hasPar ? yield* detours(analyst, game, par, search) : [],
    escapes: yield* escapes(analyst, game, budget),
  };
}

/**
 * From the end backwards, where the search is quickest. The costs add up to the moves over par,
 * unless the budget runs out first.
 * @param {Analyst} analyst
 * @param {History} game
 * @param {number | null} par
 * @param {Budget} budget
 * @returns {Work<Detour[]>}
 */
function* detours(analyst, { moves, positions }, par, budget) {
  const found = [];
  let fewest = 0;
  for (let step = moves.length - 1; step >= 0 && step + 1 + fewest !== par; step--) {
    const { line, shortest } = yield* analyst.shorten(positions[step], fewest, budget);
    if (!shortest) break;
    fewest++;
    if (!line) continue;
    const advice = advise(positions[step], moves[step], line);
    found.unshift({ step, cost: fewest - line.length, advice });
    fewest = line.length;
  }
  return found;
}

/**
 * The first at each step, where there were several.
 * @param {Analyst} analyst
 * @param {History} game
 * @param {Budget} budget
 * @returns {Work<Escape[]>}
 */
function* escapes(analyst, { rules, deal, log, moves }, budget) {
  /** @type {Escape[]} */
  const found = [];
  let tried = History.replay(rules, deal);
  for (const [at, action] of log.entries()) {
    if (action !== UNDO || log[at - 1] === UNDO) continue;
    tried = tried.after(...log.slice(tried.log.length, at));
    const step = tried.moves.findIndex((move, index) => move !== moves[index]);
    if (step < 0 || found.some((escaped) => escaped.step === step)) continue;
    const earlier = losingMoveAt(yield* turningPoint(analyst, tried.positions, budget));
    if (earlier === null) continue;
    const doom = yield* analyst.doom(tried.positions[earlier + 1], budget);
    const played = tried.moves[earlier];
    found.push({ step, played, earlier, doom: causedBy(played, doom) });
  }
  return found.sort((a, b) => a.step - b.step);
}
