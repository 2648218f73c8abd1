/** What the player has made of a date's dailies, by this browser's games and by the server's word. */

import { KINDS, kindOf } from "../../daily-kinds.js";
import { localDate, midnightIn } from "../../dates.js";
import { replays } from "../../game/addresses.js";
import { replay } from "../../game/table.js";
import { device, reconciled, records, storage } from "../../site/device.js";
import { timeout } from "../../site/later.js";
import { KEYS } from "../../store/keys.js";
import { newRecord } from "../../store/records.js";
import { prospect } from "./counting.js";

/** @import { History } from "../../engine/history.js" */
/** @import { Kind } from "../../daily-kinds.js" */
/** @import { GameRecord } from "../../store/records.js" */

/** @typedef {GameRecord & {furthest?: number}} Try Only the server keeps how far one got. */
/** @typedef {{begun: Partial<Record<Kind, string[]>>, games: Try[]}} Served */

/**
 * @typedef {object} Result
 * @property {Try} game
 * @property {History} history
 * @property {boolean} won
 * @property {number} cleared
 * @property {boolean} counts
 */

const PATIENCE_MS = 3000;

/**
 * @param {string} date
 * @returns {Served}
 */
function lastHeard(date) {
  const kept = storage.read(KEYS.day);
  return kept?.date === date ? kept : { begun: {}, games: [] };
}

/** @param {string} date */
export const playedHere = (date) =>
  records.all().filter((game) => game.daily === date && game.startedAt);

export class Day {
  #served;
  #bests;
  /** @type {Map<string, Try>} */
  #games = new Map();

  /**
   * @param {string} date
   * @param {Served} served
   */
  constructor(date, served = lastHeard(date)) {
    this.date = date;
    this.#served = served;
    for (const game of [...playedHere(date).filter(replays), ...served.games]) {
      const isBehind = game.log.length < (this.find(game.id)?.log.length ?? 0);
      if (!isBehind) this.#games.set(game.id, game);
    }
    this.#bests = new Map(KINDS.map((kind) => [kind, this.#findBest(kind)]));
  }

  /** @param {string} id */
  find(id) {
    return this.#games.get(id) ?? null;
  }

  /**
   * The date on which each try was begun.
   * @param {Kind} kind
   */
  begun(kind) {
    const known = this.#triesAt(kind).flatMap((game) => game.localDate ?? []);
    return [...known, ...(this.#served.begun[kind] ?? [])];
  }

  /** @param {Kind} kind */
  best(kind) {
    return this.#bests.get(kind);
  }

  /**
   * A win, then the furthest, then one that counts, and then as the rankings have it.
   * @param {Kind} kind
   * @returns {Result | undefined}
   */
  #findBest(kind) {
    const begun = this.begun(kind);
    const results = this.#triesAt(kind).map((game) => {
      const history = replay(game);
      const { won, cleared } = history.position;
      const worth = prospect(this.date, game.localDate ?? "", begun, Date.now());
      const counts = worth === "ranked" || worth === "streak-only";
      return { game, history, won, cleared: game.furthest ?? cleared, counts };
    });
    return results.sort(
      (a, b) =>
        Number(b.won) - Number(a.won) ||
        b.cleared - a.cleared ||
        Number(b.counts) - Number(a.counts) ||
        Number(a.game.helped) - Number(b.game.helped) ||
        a.history.moves.length - b.history.moves.length,
    )[0];
  }

  /** The best try at each daily that has had one. */
  get results() {
    return KINDS.flatMap((kind) => this.best(kind) ?? []);
  }

  get crowned() {
    return KINDS.every((kind) => this.best(kind)?.won);
  }

  /**
   * A daily that is won a second time earns no second crown.
   * @param {GameRecord} win
   */
  isCrownedBy({ id, rules }) {
    const others = this.#triesAt(kindOf(rules)).filter((game) => game.id !== id);
    return this.crowned && !others.some((game) => replay(game).position.won);
  }

  /** The first daily that is not won or, on its own date, not won in a try that counts. */
  get next() {
    return KINDS.find((kind) => {
      const best = this.best(kind);
      return !best?.won || (!best.counts && this.date === localDate());
    });
  }

  /** @param {Kind} kind */
  #triesAt(kind) {
    return [...this.#games.values()].filter((game) => kindOf(game.rules) === kind);
  }
}

/**
 * @param {string} date
 * @returns {Promise<any>} Null where the server cannot be reached.
 */
async function fetchTries(date) {
  await reconciled;
  return fetch(`/today/${date}/tries.json`, { signal: timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}

/**
 * With what was played on other devices, if the server can be reached.
 * @param {string} date
 */
export async function askAbout(date) {
  const { lastErasure } = device;
  const answer = await fetchTries(date);
  if (!answer || device.lastErasure !== lastErasure) return new Day(date);
  const { begun, games, streak, daysWon } = answer;
  const served = { date, begun, games: games.map(newRecord), daysWon };
  if (streak) storage.write(KEYS.streak, streak);
  if (streak && date === localDate()) storage.write(KEYS.day, served);
  return new Day(date, served);
}

/** @param {string} date */
export const wasPlayedElsewhere = async (date) => (await fetchTries(date))?.games.length > 0;

/**
 * The dates of the dailies won in other games, here or by the server's last word.
 * @param {string} id
 * @returns {string[]}
 */
export function wonBesides(id) {
  const wins = records.all().filter((game) => game.status === "won" && game.id !== id);
  return [...(storage.read(KEYS.day)?.daysWon ?? []), ...wins.flatMap(({ daily }) => daily ?? [])];
}

/** The streak that the server last told of, carried on through the wins that this browser holds. */
export function streakHere() {
  /** @type {{days?: number, through?: string}} */
  const { days = 0, through } = storage.read(KEYS.streak) ?? {};
  let run = 0;
  for (let back = 0; ; back++) {
    const date = localDate(midnightIn(-back));
    if (date === through) return run + days;
    if (new Day(date).results.some(({ won, counts }) => won && counts)) run++;
    // Today can still be won.
    else if (back) return run;
  }
}
