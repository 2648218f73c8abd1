/** The games that this browser holds, one storage key each. docs/formats.md gives the format. */

import { newGameId } from "./ids.js";
import { KEYS } from "./keys.js";
import { isBehind, merged } from "./merging.js";

/** @import { SafeStorage } from "./storage.js" */

/**
 * @typedef {object} GameRecord
 * @property {number} version
 * @property {string} id
 * @property {string} rules
 * @property {string} deal
 * @property {string} log
 * @property {string} status
 * @property {number} elapsedMs
 * @property {string | null} startedAt When the first move was made.
 * @property {string | null} endedAt When the last move, undo or redo was.
 * @property {string | null} localDate The player's own date at the first move.
 * @property {string | null} endedOn The player's own date at the last one.
 * @property {string | null} parent
 * @property {boolean} movedOn It was given up, and has not been played since.
 * @property {string | null} givenUpAt When it was first given up.
 * @property {boolean} helped A move came after help.
 * @property {string | null} helpedAt When help was had on its deal, if this game tells of it.
 * @property {boolean} beside A link, a number or a daily opened it, beside the player's own game.
 * @property {string | null} wanted The `deals` setting under which New dealt it.
 * @property {string | null} replaces The game that its first move will give up.
 * @property {boolean} paused
 * @property {boolean} random It was dealt at random.
 * @property {string | null} level Set when the deal is known to be winnable.
 * @property {number | null} grade From 1 to 10, for a deal of the pool.
 * @property {number | null} par
 * @property {string | null} daily The date of the daily that this game is on.
 * @property {number} touchedAt When it was last on a table, in milliseconds since 1970, or 0.
 * @property {boolean} unsent The server has yet to acknowledge something in it.
 * @property {number} [savedLength] How many characters of its log the server has acknowledged.
 * @property {boolean} [imported] As the server last said, in case the server loses the game.
 * @property {string} [challenge] The code of a challenge that the player is in, on its deal.
 * @property {string} [refused] Why the server will not take it. It is kept, and offered at each visit.
 * @property {string} [forkedTo] The game that took over this branch after a conflict.
 */

const KEPT_SAVED = 100;
const KEPT_WHEN_FULL = 5;

/**
 * @param {Pick<GameRecord, "rules" | "deal"> & Partial<GameRecord>} fields
 * @returns {GameRecord}
 */
export const newRecord = (fields) => ({
  version: KEYS.game.version,
  id: newGameId(),
  log: "",
  status: "playing",
  elapsedMs: 0,
  startedAt: null,
  endedAt: null,
  localDate: null,
  endedOn: null,
  parent: null,
  movedOn: false,
  givenUpAt: null,
  helped: false,
  helpedAt: null,
  beside: false,
  wanted: null,
  replaces: null,
  paused: false,
  random: false,
  level: null,
  grade: null,
  par: null,
  daily: null,
  touchedAt: Date.now(),
  unsent: false,
  ...fields,
});

/** @param {GameRecord} record */
export const isWaiting = ({ unsent, refused, forkedTo }) => unsent && !refused && !forkedTo;

/**
 * Fires `change` after every write. When storage may have changed by other means, it fires `refresh`
 * and then `change`.
 *
 * `get` reads storage. The lists of games come from a copy in memory, so that a move costs the same
 * however many are stored. A game that another tab has written is copied again by `refresh`.
 */
export class Records extends EventTarget {
  #storage;
  /** @type {Map<string, GameRecord> | null} By id. Null until it is first needed. */
  #copies = null;

  /** @param {SafeStorage} storage */
  constructor(storage) {
    super();
    this.#storage = storage;
  }

  /**
   * @param {string} id
   * @returns {GameRecord | null} Null also for a damaged record, or one from a later release.
   */
  get(id) {
    const record = this.#read(id);
    return record && this.#withForkChecked(record);
  }

  /**
   * As `get`, from memory. It has every write that `change` has told of, and may lack a newer one.
   * @param {string} id
   */
  recall(id) {
    const record = this.#copied().get(id);
    return record ? this.#withForkChecked(record) : null;
  }

  /** Every game, the last one touched first. */
  all() {
    return this.#everything().filter((record) => !record.forkedTo);
  }

  /** Each game's parent, by id. The server still has its own branch of a game that was forked. */
  parents() {
    const known = this.#everything().filter((record) => !record.refused);
    return new Map(known.map(({ id, parent }) => [id, parent]));
  }

  /** The games that the outbox has yet to deliver. */
  waiting() {
    return this.all().filter(isWaiting);
  }

  /** @param {GameRecord} record It is dropped if another tab has played on in that game. */
  put(record) {
    const stored = this.#read(record.id);
    if (!stored || stored.forkedTo || !isBehind(record, stored)) this.#write(record);
    if (!this.lasts(record.id)) this.prune(KEPT_WHEN_FULL);
    this.#changed();
  }

  /**
   * Whether a game would still be here after the page is closed.
   * @param {string} id
   */
  lasts(id) {
    return this.#storage.holds(KEYS.game, id);
  }

  /** @param {string} id */
  remove(id) {
    this.#remove(id);
    this.#changed();
  }

  /**
   * Take in what has been written by other means: by another tab, an erasure, or the answer to
   * whether held games are kept.
   * @param {string} [id] Without one, any game may have changed.
   */
  refresh(id) {
    if (id) this.#read(id);
    else this.#copies = null;
    this.dispatchEvent(new Event("refresh"));
    this.#changed();
  }

  /**
   * Take in the server's copy of a game. Where the two have parted, ours stays to be forked.
   * @param {GameRecord} served
   */
  adopt(served) {
    const ours = this.get(served.id);
    if (!ours || ours.forkedTo) {
      const record = { ...served, savedLength: served.log.length };
      this.put(record);
      return record;
    }
    // An address can name one of our ids beside another deal. That is no news of our game.
    if (ours.rules !== served.rules || ours.deal !== served.deal) return ours;
    const record = merged(ours, served);
    this.put(record);
    return record;
  }

  /**
   * Keep a branch that the server cannot take under its old id as a game of its own.
   * @param {GameRecord} record
   * @param {string} id The server names it, so that two tabs that meet one conflict make one fork.
   */
  fork(record, id) {
    if (!this.get(id)) this.put({ ...record, id, parent: record.id, unsent: true });
    // If the fork could not be stored, the next page needs this copy to make it again.
    this.put({ ...record, unsent: !this.lasts(id), forkedTo: id });
  }

  /** Drop the oldest saved games, so that storage never fills. Unsent ones are never dropped. */
  prune(kept = KEPT_SAVED) {
    const everything = this.#everything();
    // Each is read again before it is touched: the copy may not have another tab's last move.
    for (const { id, forkedTo, unsent } of everything) {
      const delivered = forkedTo && unsent && !this.get(forkedTo)?.unsent;
      const record = delivered ? this.get(id) : null;
      if (record?.forkedTo) this.#write({ ...record, unsent: false });
    }
    for (const { id } of everything.filter(({ unsent }) => !unsent).slice(kept)) {
      const record = this.get(id);
      if (record && !record.unsent) this.#remove(id);
    }
    this.#storage.retry();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  #copied() {
    if (!this.#copies) {
      this.#copies = new Map();
      for (const id of this.#storage.list(KEYS.game)) this.#read(id);
    }
    return this.#copies;
  }

  #everything() {
    return [...this.#copied().values()]
      .map((record) => this.#withForkChecked(record))
      .sort((a, b) => b.touchedAt - a.touchedAt);
  }

  /**
   * A game whose fork could not be stored stands again, so that the fork is made again.
   * @param {GameRecord} record
   * @returns {GameRecord}
   */
  #withForkChecked(record) {
    const lostItsFork = record.forkedTo && record.unsent && !this.#read(record.forkedTo);
    return lostItsFork ? { ...record, forkedTo: undefined } : record;
  }

  /**
   * @param {string} id
   * @returns {GameRecord | null}
   */
  #read(id) {
    const record = this.#storage.read(KEYS.game, id);
    const texts = [record?.rules, record?.deal, record?.log];
    const sound = record?.id === id && texts.every((text) => typeof text === "string");
    if (sound) this.#copies?.set(id, record);
    else this.#copies?.delete(id);
    return sound ? record : null;
  }

  /** @param {GameRecord} record */
  #write(record) {
    this.#storage.write(KEYS.game, record, record.id);
    this.#copies?.set(record.id, record);
  }

  /** @param {string} id */
  #remove(id) {
    this.#storage.remove(KEYS.game, id);
    this.#copies?.delete(id);
  }
}
