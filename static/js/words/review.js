/** What a review says at each step. No DOM. */

import { epitaph } from "../solver/turning-point.js";
import { deed } from "./hints.js";

/** @import { History } from "../engine/history.js" */
/** @import { Review } from "../solver/review.js" */

/** @param {number} count */
const movesOf = (count) => `${count} ${count === 1 ? "move" : "moves"}`;

/**
 * @param {readonly string[]} moves
 * @param {number} step
 */
const lastMove = (moves, step) =>
  step ? `Move ${step} of ${moves.length}: ${deed(moves[step - 1])}.` : "The cards as dealt.";

/**
 * @param {History} game
 * @param {number} step The moves played so far.
 * @param {Review | null} analysis Null while the search is at work.
 * @param {number | null} par
 */
export function onGame({ moves, position }, step, analysis, par) {
  if (position.won && (step === 0 || step === moves.length)) return againstPar(moves.length, par);
  if (!analysis) return `${lastMove(moves, step)} Looking for the turning point…`;
  const { lastWinnable, firstLost, mistake } = analysis;
  if (mistake && step === lastWinnable) {
    const blame = `Move ${step + 1} lost the game: ${deed(mistake.played)}.`;
    const better = deed(mistake.better).replace(/^./, (letter) => letter.toUpperCase());
    return [blame, mistake.why, `${better} would have worked.`].filter(Boolean).join(" ");
  }
  let outlook = "The search cannot tell whether a win is left.";
  if (lastWinnable !== null && step <= lastWinnable) outlook = "It can still be won.";
  if (firstLost !== null && step >= firstLost) outlook = epitaph(analysis);
  return `${lastMove(moves, step)} ${outlook}`;
}

/**
 * @param {number} moves
 * @param {number | null} par
 */
function againstPar(moves, par) {
  const result = `You won in ${movesOf(moves)}.`;
  if (!par) return `${result} Par is not known.`;
  return moves === par
    ? `${result} That is par.`
    : `${result} Par is ${par}: ${moves - par} fewer.`;
}

/**
 * @param {{ moves: readonly string[], from: number, shortest: boolean }} solution
 * @param {number} step
 */
export function onSolution({ moves, from, shortest }, step) {
  const length = `${movesOf(moves.length - from)}${shortest ? ", the fewest possible" : ""}`;
  const start = from ? `after your move ${from}` : "the start";
  if (step === from) return `A win from ${start}, in ${length}.`;
  return step === moves.length ? `Won from ${start}, in ${length}.` : lastMove(moves, step);
}
