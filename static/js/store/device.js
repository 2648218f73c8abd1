/** All that one browser keeps of its player. */

import { DealList } from "./deal-list.js";
import { randomHex } from "./ids.js";
import { KEYS, keyNamed, PREFIX } from "./keys.js";
import { keepResult, keptPuzzles } from "./puzzles.js";
import { Records } from "./records.js";
import { bestOf, keepStars, totalOf, unsentStars } from "./stars.js";
import { SafeStorage } from "./storage.js";

/** @import { PuzzleResult } from "./puzzles.js" */
/** @import { GameRecord } from "./records.js" */
/** @import { Stars } from "./stars.js" */
/** @typedef {{games: GameRecord[], puzzles: PuzzleResult[], stars?: Stars}} Unsent */

export class Device {
  /** @param {() => Storage} backend */
  constructor(backend) {
    this.storage = new SafeStorage(backend);
    this.records = new Records(this.storage);
    this.dealt = new DealList(this.storage, KEYS.dealt);
    this.helped = new DealList(this.storage, KEYS.helped);
    this.#upgradeBookmark();
  }

  /** Up to 1.1.0 it lacked its log's length, which is known only until a longer log is taken in. */
  #upgradeBookmark() {
    const bookmark = this.storage.read(KEYS.table);
    if (!bookmark || bookmark.logLength !== undefined) return;
    const logLength = this.records.get(bookmark.id)?.log.length ?? 0;
    this.storage.write(KEYS.table, { ...bookmark, logLength });
  }

  /** @returns {string | null} A value that differs after each erasure, in any tab. */
  get lastErasure() {
    return this.storage.read(KEYS.erasure);
  }

  /** Whether this browser holds a game with a move in it, or a star. */
  get hasPlayed() {
    const hasStars = Boolean(this.storage.read(KEYS.stars));
    return hasStars || this.records.all().some((game) => game.startedAt);
  }

  /** @returns {Unsent | null} What waits for the player to say whether it is kept. */
  get held() {
    return this.storage.read(KEYS.held);
  }

  /**
   * Take in another tab's write.
   * @param {string | null} name As local storage has it. Null if all was cleared.
   * @returns {boolean} Whether it has to do with games.
   */
  noticeWrite(name) {
    const key = name === null ? KEYS.erasure : keyNamed(name);
    if (key === KEYS.game) this.records.refresh(name?.slice(PREFIX.length + key.name.length));
    else if (key === KEYS.erasure || key === KEYS.held) this.records.refresh();
    else return false;
    return true;
  }

  /** @param {Unsent | null} held What is to be asked about. All else goes. */
  erase(held = null) {
    this.storage.erase();
    if (held) this.storage.write(KEYS.held, held);
    this.storage.write(KEYS.erasure, randomHex(8));
    this.records.refresh();
  }

  /**
   * Follow an erasure that was made elsewhere. Moves that never reached the server may have come
   * after it. This device's clock cannot be trusted to tell, so they are held for the player.
   */
  followErasure() {
    this.records.refresh();
    const unsaved = this.records.all().filter(hasUnsentMoves);
    const games = [...unsaved, ...(this.held?.games ?? [])];
    const puzzles = [...(this.held?.puzzles ?? []), ...keptPuzzles(this.storage).unsent];
    const stars = bestOf(this.held?.stars ?? {}, unsentStars(this.storage));
    this.erase(games.length || puzzles.length || totalOf(stars) ? { games, puzzles, stars } : null);
  }

  /** Make what was held the new player's own. Gives the games, the latest first. */
  keepHeld() {
    const { games = [], puzzles = [], stars = {} } = this.held ?? {};
    this.storage.remove(KEYS.held);
    const anew = { unsent: true, savedLength: 0, refused: undefined, challenge: undefined };
    const kept = games.map((game) => ({ ...game, ...anew }));
    for (const game of kept) {
      if (game.helpedAt) this.helped.add(game.rules, game.deal);
      this.records.put(game);
    }
    for (const result of puzzles) keepResult(this.storage, result);
    if (totalOf(stars)) keepStars(this.storage, stars);
    this.records.refresh();
    return kept;
  }

  dropHeld() {
    this.storage.remove(KEYS.held);
    this.records.refresh();
  }
}

/** @param {GameRecord} game */
export const hasUnsentMoves = ({ unsent, startedAt, log, savedLength = 0 }) =>
  unsent && Boolean(startedAt) && log.length > savedLength;
