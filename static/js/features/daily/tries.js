/** What the player has made of the dailies, by this browser's games and by the server's word. */

import { localDate, midnightIn } from "../../dates.js";
import { replay } from "../../game/table.js";
import { reconciled, records, storage } from "../../site/device.js";
import { KEYS } from "../../store/keys.js";
import { prospect } from "./counting.js";

/** @typedef {{moves: number, helped: boolean}} Win */

/**
 * @typedef {object} Tries
 * @property {string[]} begun The date on which each was begun.
 * @property {Win | null} best Of the wins that count.
 * @property {{game: boolean, best: boolean}} [imported] Of the game on the table, and of the best
 *   win. Only the server knows.
 */

/** @param {(Win | null)[]} wins */
export const bestOf = (wins) =>
  wins
    .flatMap((win) => win ?? [])
    .sort((a, b) => Number(a.helped) - Number(b.helped) || a.moves - b.moves)[0] ?? null;

/**
 * @param {string} date
 * @returns {Tries}
 */
export function triesHere(date) {
  const games = records.all().filter((game) => game.daily === date && game.startedAt);
  const begun = games.flatMap((game) => game.localDate ?? []);
  const counts = (/** @type {string | null} */ day) =>
    day && ["ranked", "streak-only"].includes(prospect(date, day, begun, Date.now()));
  const wins = games
    .filter((game) => game.status === "won" && counts(game.localDate))
    .map((game) => ({ moves: replay(game).moves.length, helped: game.helped }));
  return { begun, best: bestOf(wins) };
}

/**
 * @param {string} date
 * @param {string} [id] The game on the table.
 * @returns {Promise<Tries>} None, where the server cannot be reached.
 */
export async function triesServed(date, id = "") {
  await reconciled;
  try {
    const answer = await (await fetch(`/daily/${date}/result.json?game=${id}`)).json();
    const { result, moves, helped, imported, begun = [], streak } = answer;
    if (streak) storage.write(KEYS.streak, streak);
    return { begun, imported, best: result === "won" ? { moves, helped } : null };
  } catch {
    return { begun: [], best: null };
  }
}

/** The streak that the server last told of, carried on through the wins that this browser holds. */
export function streakHere() {
  /** @type {{days?: number, through?: string}} */
  const { days = 0, through } = storage.read(KEYS.streak) ?? {};
  let run = 0;
  for (let back = 0; ; back++) {
    const date = localDate(midnightIn(-back));
    if (date === through) return run + days;
    if (triesHere(date).best) run++;
    // Today can still be won.
    else if (back) return run;
  }
}
