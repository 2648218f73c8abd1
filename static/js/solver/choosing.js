/** When a move that stands was chosen, which decides what the player knew. */

import { HINT, History, REDO, UNDO } from "../engine/history.js";

/**
 * A game as it was just before one of its moves was chosen. A redo chooses nothing afresh.
 * @param {History} game
 * @param {number} earlier How many moves stand before that one.
 */
export function asChosen({ rules, deal, log }, earlier) {
  let standing = 0;
  let chosen = 0;
  for (const [at, action] of log.entries()) {
    if (action === HINT) continue;
    if (standing === earlier && action !== UNDO && action !== REDO) chosen = at;
    standing += action === UNDO ? -1 : 1;
  }
  return History.replay(rules, deal, log.slice(0, chosen));
}
