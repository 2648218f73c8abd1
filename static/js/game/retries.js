/** The games that a retry came from. */

import { parseLog } from "../engine/history.js";

/** @import { GameRecord } from "../store/records.js" */

/**
 * A retry is the same game still, so a trap that lost the try before it was not avoided.
 * @param {GameRecord} game
 * @param {(id: string) => GameRecord | null} find
 * @returns {string[][]} The first try first.
 */
export function earlierLogs(game, find) {
  const found = [game];
  for (;;) {
    const parent = found[0].parent && find(found[0].parent);
    if (!parent || parent.deal !== game.deal || parent.rules !== game.rules) break;
    if (found.some(({ id }) => id === parent.id)) break;
    found.unshift(parent);
  }
  return found.slice(0, -1).map(({ log }) => parseLog(log));
}
