/**
 * The traps that a game met: each pair or king on offer that would have lost a game that could still be
 * won. The twin of `traps_met` in `games/solver/traps.py`.
 */

import { History } from "../engine/history.js";

/** @import { Move } from "../engine/moves.js" */
/** @import { Analyst, Budget, Verdict, Work } from "./analyst.js" */

/**
 * @typedef {object} Trap
 * @property {Move} move
 * @property {readonly Move[]} after The moves that led to where it was played, or else first offered.
 * @property {boolean} avoided It was never played while it would lose.
 */

/**
 * Lines that were undone count too. The same move counts once.
 * @param {Analyst} analyst
 * @param {History} game
 * @param {readonly (readonly string[])[]} earlier The logs of the games that this one is a retry of.
 * @param {Budget} budget
 * @returns {Work<Trap[] | null>} In the order in which they were met. Null if the budget ran out.
 */
export function* trapsMet(analyst, { rules, deal, log }, earlier, budget) {
  /** @type {Map<Move, Trap>} */
  const traps = new Map();
  /** @type {Map<string, Move[]>} The traps on offer, by the moves that lead there. */
  const known = new Map();
  for (const actions of [...earlier, log]) {
    let game = History.replay(rules, deal);
    for (const action of [...actions, null]) {
      const after = game.moves;
      const offered = known.get(after.join()) ?? (yield* trapsOnOffer(analyst, game, budget));
      if (!offered) return null;
      known.set(after.join(), offered);
      if (action) game = game.after(action);
      for (const move of offered) {
        const avoided = move !== game.moves[after.length];
        const met = traps.get(move);
        if (!met || (met.avoided && !avoided)) traps.set(move, { move, after, avoided });
      }
    }
  }
  return [...traps.values()];
}

/**
 * @param {Analyst} analyst
 * @param {History} game
 * @param {Budget} budget
 * @returns {Work<Move[] | null>} Null if the budget ran out.
 */
function* trapsOnOffer(analyst, { position }, budget) {
  const removals = position.won ? [] : position.removals();
  if (!removals.length) return [];
  /** @type {Verdict[]} */
  const verdicts = [yield* analyst.verdict(position, budget)];
  if (verdicts[0] === "unwinnable") return [];
  for (const move of removals) verdicts.push(yield* analyst.verdict(position.after(move), budget));
  if (verdicts.includes("unknown")) return null;
  return removals.filter((_, at) => verdicts[at + 1] === "unwinnable");
}
