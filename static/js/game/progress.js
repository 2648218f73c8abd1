/**
 * Where the player stands: what the server last counted, carried on through this browser's newer
 * results. The twin of part of `stats/personal/tallies.py`.
 */

import { KEYS } from "../store/keys.js";
import { replays } from "./addresses.js";
import { gradeOf, skillAfter } from "./grades.js";
import { decidingGame, familiesOf, firstDecision } from "./outcome.js";
import { provenUnder } from "./pool.js";
import { replay } from "./table.js";

/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @import { Skill } from "./grades.js" */
/** @import { Pool } from "./pool.js" */

/**
 * @typedef {object} Bests Under one rule set. Only games without help set them.
 * @property {Skill} skill
 * @property {boolean} won Whether any game has been, with help or without.
 * @property {number} score
 * @property {number | null} ms
 * @property {number | null} moves
 * @property {string[]} news What the latest result bettered.
 */
/**
 * @typedef {object} Progress
 * @property {number} streak
 * @property {string[]} streakDeals Those won since the last loss, such as `king-tut 28`. Release
 *   1.1 kept none, so there may be fewer than the streak counts.
 * @property {boolean} streakGrew Whether the latest result added to it.
 * @property {string} latest The family of the latest result.
 * @property {Record<string, Bests>} under
 * @property {{rules: string, cleared: number, endedAt: string}[]} going
 * @property {Record<string, boolean>} counted The families here that the server had counted, and
 *   whether each had a win.
 */
/** @typedef {{id: string, games: GameRecord[], at: number, won: boolean}} Result */

const REMEMBERED_MS = 7 * 24 * 60 * 60 * 1000;

/** @type {Bests} */
const NO_BESTS = {
  skill: { points: 0, games: 0, peak: 1 },
  won: false,
  score: 0,
  ms: null,
  moves: null,
  news: [],
};
const NO_STREAK = { streak: 0, streakDeals: [], streakGrew: false };
/** @type {Progress} */
const NO_PROGRESS = { ...NO_STREAK, latest: "", under: {}, going: [], counted: {} };

/** @type {(device: Device) => Progress} */
export const keptProgress = ({ storage }) => ({ ...NO_PROGRESS, ...storage.read(KEYS.progress) });

/** @type {(progress: Progress, rules: string) => Bests} */
export const bestsUnder = ({ under }, rules) => ({ ...NO_BESTS, ...under[rules] });

/**
 * @param {Device} device
 * @returns {Result[]} As each was first decided, and in that order.
 */
export function resultsOn({ records }) {
  const played = records.all().filter((game) => game.startedAt && !game.refused);
  return [...familiesOf(played, records.parents())]
    .flatMap(([id, games]) => {
      const decision = firstDecision(games);
      return decision ? { id, games, ...decision } : [];
    })
    .sort((a, b) => a.at - b.at);
}

/**
 * @param {Device} device
 * @param {Pool} pool
 */
export function progressOn(device, pool) {
  let progress = keptProgress(device);
  for (const result of resultsOn(device)) {
    const game = decidingGame(result.games);
    // What a late win changes is left to the server.
    if (progress.counted[result.id] === false && game.status === "won") progress.latest = "";
    if (result.id in progress.counted || !replays(game)) continue;
    const proven = provenUnder(pool, game.rules).find(({ deal }) => deal === game.deal);
    const grade = isRepeat(device, result) ? undefined : proven?.grade;
    const bests = bestsAfter(bestsUnder(progress, game.rules), result, grade);
    const under = { ...progress.under, [game.rules]: bests };
    const streak = result.won ? streakAfterWin(progress, game) : NO_STREAK;
    progress = { ...progress, ...streak, under, latest: result.id };
  }
  return progress;
}

/**
 * A deal gives the streak one win, however often it is won.
 * @param {Progress} before
 * @param {GameRecord} game
 */
function streakAfterWin({ streak, streakDeals }, game) {
  const deal = `${game.rules} ${game.deal}`;
  if (streakDeals.includes(deal)) return { streak, streakDeals, streakGrew: false };
  return { streak: streak + 1, streakDeals: [...streakDeals, deal], streakGrew: true };
}

/**
 * The twin of `won_without_help` in `games/saving/outcome.py`.
 * @param {Result} result
 */
function wonWithoutHelp({ games, won }) {
  if (!won || !decidingGame(games).helped) return won;
  return games.some((game) => game.status === "stuck" && !game.helped) ? false : null;
}

/**
 * The twin of `stats/personal/repeats.py`.
 * @param {Device} device
 * @param {Result} result
 */
function isRepeat({ records }, { games }) {
  const [{ rules, deal }] = games;
  const others = records
    .all()
    .filter((other) => other.rules === rules && other.deal === deal)
    .filter((other) => !games.some(({ id }) => id === other.id));
  /** @type {(game: GameRecord, other: GameRecord) => boolean} */
  const follows = (game, other) => {
    const gap = Date.parse(game.startedAt ?? "") - Date.parse(other.startedAt ?? "");
    return gap > 0 && gap < REMEMBERED_MS;
  };
  return games.some((game) => others.some((other) => follows(game, other)));
}

/**
 * @param {Bests} before
 * @param {Result} result
 * @param {number | undefined} dealGrade
 * @returns {Bests}
 */
function bestsAfter(before, result, dealGrade) {
  const game = decidingGame(result.games);
  const { moves, position } = replay(game);
  const won = wonWithoutHelp(result);
  const counts = dealGrade && won !== null;
  const skill = counts ? skillAfter(before.skill, dealGrade, won) : before.skill;
  const bests = { ...before, skill, won: before.won || position.won };
  if (!game.helped) bests.score = Math.max(before.score, position.score);
  if (!game.helped && position.won) {
    const ms = game.elapsedMs - (game.elapsedMs % 1000);
    if (game.elapsedMs) bests.ms = Math.min(before.ms ?? ms, ms);
    bests.moves = Math.min(before.moves ?? moves.length, moves.length);
  }
  const bettered = {
    grade: gradeOf(skill) > gradeOf(before.skill),
    "first-win": bests.won !== before.won,
    score: bests.score !== before.score,
    time: bests.ms !== before.ms,
    moves: before.moves !== null && bests.moves !== before.moves,
  };
  return { ...bests, news: Object.entries(bettered).flatMap(([name, yes]) => (yes ? name : [])) };
}
