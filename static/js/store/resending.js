/** Asks the server which saved games it lacks, and marks those as unsent. No DOM. */

import { keptPuzzles } from "./puzzles.js";
import { keptStars, totalOf } from "./stars.js";

/** @import { Device } from "./device.js" */
/** @import { GameRecord } from "./records.js" */

const ADLER_MODULUS = 65_521;

/**
 * A game that the server refused is offered again too, as the fault may have been the server's.
 * @param {Device} device
 * @param {(games: string) => Promise<{missing: string[], puzzles: number, stars: number} | null>} ask
 * @returns {Promise<boolean>} Whether the server lacks any game, puzzle or star.
 */
export async function markMissing({ records, storage }, ask) {
  const settled = records.all().filter((game) => !game.unsent || game.refused);
  const games = settled.filter((game) => game.startedAt || game.helpedAt);
  const puzzles = keptPuzzles(storage).results.length;
  const stars = totalOf(keptStars(storage).saved);
  if (!games.length && !puzzles && !stars) return false;
  const answer = await ask(games.map(summaryOf).join("\n"));
  if (!answer) return false;
  for (const id of answer.missing) {
    const game = records.get(id);
    if (game && !game.forkedTo) records.put({ ...game, unsent: true, refused: undefined });
  }
  return answer.missing.length > 0 || answer.puzzles < puzzles || answer.stars < stars;
}

/**
 * As `games/saving/missing.py` reads it.
 * @param {GameRecord} game
 */
function summaryOf({ id, log, elapsedMs, givenUpAt, helpedAt }) {
  const facts = [Math.floor(elapsedMs), givenUpAt ? 1 : 0, helpedAt ? 1 : 0];
  return [id, log.length, adler32(log), ...facts].join(" ");
}

/** @param {string} text In ASCII, as a log is. */
function adler32(text) {
  let [low, high] = [1, 0];
  for (let at = 0; at < text.length; at++) {
    low = (low + text.charCodeAt(at)) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return high * 2 ** 16 + low;
}
