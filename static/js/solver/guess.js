/** Whether a hint would tell the player only what they could not have worked out. */

import { judgeMove, QUICK } from "./odds.js";

/** @import { History } from "../engine/history.js" */
/** @import { Analyst, Budget, Work } from "./analyst.js" */

/**
 * True where some move loses, and the cards seen so far show none of those to be a mistake. True too
 * once the game is lost, as a hint then names no way to win.
 * @param {Analyst} analyst
 * @param {History} game
 * @param {number} seen How many cards of the stock the player knows from elsewhere.
 * @param {Budget} budget
 * @returns {Work<boolean>}
 */
export function* isAGuess(analyst, game, seen, budget) {
  const { position } = game;
  if ((yield* analyst.verdict(position, budget)) !== "winnable") return true;
  let anyLoses = false;
  for (const move of position.legalMoves()) {
    if ((yield* analyst.verdict(position.after(move), budget)) !== "unwinnable") continue;
    const { judgement } = yield* judgeMove(game, move, Math.max(game.seen, seen), QUICK);
    if (judgement === "mistake") return false;
    anyLoses = true;
  }
  return anyLoses;
}
