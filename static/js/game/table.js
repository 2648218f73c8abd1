/** The game on the table. The middle layer that owns the log, the clock and saving. No DOM. */

import { localDate } from "../dates.js";
import { parseDeal } from "../engine/deals.js";
import { HINT, History, parseLog } from "../engine/history.js";
import { rulesNamed } from "../engine/rules.js";
import { KEYS } from "../store/keys.js";
import { beginsWith } from "../store/records.js";
import { Clock } from "./clock.js";
import { carriedHelp, helpMarksGame, rememberHelp } from "./outcome.js";

/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */

/**
 * @typedef {object} Change
 * @property {"open" | "act" | "sync" | "pause" | "view" | "facts"} cause
 * @property {History} before
 * @property {string[]} actions With `act`, what was added to the log.
 */

/** @param {GameRecord} record */
export const replay = ({ rules, deal, log }) =>
  History.replay(rulesNamed(rules), parseDeal(deal), parseLog(log));

/** Fires `change` (see `onChange`), `second` as the clock runs, `unsent` and `erased`. */
export class Table extends EventTarget {
  paused = false;
  /** A game that is shown and played, and never stored or sent. */
  practice = false;
  /** @type {History | null} Another moment, shown on the board in place of the game. */
  viewing = null;
  #hidden = false;
  #erasure;
  #clock = new Clock(() => {
    this.#bookmark();
    this.dispatchEvent(new Event("second"));
  });

  /**
   * @param {Device} device
   * @param {GameRecord} record
   */
  constructor(device, record) {
    super();
    this.device = device;
    this.record = record;
    this.history = replay(record);
    this.#erasure = device.lastErasure;
    device.records.addEventListener("change", () => this.#catchUp());
  }

  get position() {
    return this.history.position;
  }

  get elapsedMs() {
    return this.#clock.ms;
  }

  /** Whether the player's input may change the game. */
  get live() {
    return !this.paused && !this.viewing && !this.position.won;
  }

  /** @param {(change: Change) => void} listener */
  onChange(listener) {
    this.addEventListener("change", (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * Put a game on the table. The one that was there stays as it is.
   * @param {GameRecord} record
   */
  open(record, { practice = false } = {}) {
    const before = this.history;
    const history = replay(record);
    if (record.id !== this.record.id) this.saveClock();
    const left = this.device.storage.read(KEYS.table);
    const bookmark = left?.id === record.id ? left : {};
    this.record = { ...record, touchedAt: Date.now() };
    this.history = history;
    this.practice = practice;
    this.viewing = null;
    this.paused = Boolean(bookmark.paused) && !history.position.won;
    this.#clock.ms = Math.max(record.elapsedMs, Number(bookmark.elapsedMs) || 0);
    if (!practice) {
      if (record.level) this.device.dealt.add(record.rules, record.deal);
      if (history.assisted) rememberHelp(this.device, record);
      this.device.records.put(this.record);
    }
    this.#changed("open", before);
  }

  /**
   * Leave this game for another, as New game and Restart do. Unless it is won later, it is a loss.
   * @param {GameRecord} next
   */
  moveOnTo(next) {
    if (!this.practice) {
      this.#catchUp();
      if (!this.record.startedAt) this.device.records.remove(this.record.id);
      else if (!this.position.won) this.#save({ movedOn: true, takenUp: false });
    }
    this.open(next);
    if (next.movedOn) this.#save({ takenUp: true });
  }

  /**
   * Check, append, store, and tell the listeners. Throws `IllegalMoveError`, saying why.
   * @param {string[]} actions
   */
  act(...actions) {
    this.#catchUp();
    const before = this.history;
    const log = [...before.log, ...actions];
    const carried = this.practice ? [] : carriedHelp(this.device, this.record, log);
    this.history = before.after(...carried, ...actions);
    this.#save({
      log: this.history.log.join(" "),
      status: this.position.status,
      ...timesAfter(this.record, actions, new Date()),
      // Playing on takes up a game that was left. Looking at it, or reviewing it, does not.
      ...(this.record.movedOn && plays(actions) ? { takenUp: true } : {}),
    });
    this.#changed("act", before, actions);
  }

  /** Put help on the record, for later tries at this deal and, unless it is settled, this game. */
  noteHelp({ reviewing = false } = {}) {
    rememberHelp(this.device, this.record);
    const justNoted = this.history.log.at(-1) === HINT;
    if (!justNoted && helpMarksGame(this.device, this.record, { reviewing })) this.act(HINT);
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused && !this.position.won;
    this.#changed("pause");
    this.saveClock();
  }

  /** @param {History | null} history Null brings the game back. */
  view(history) {
    this.viewing = history;
    this.#changed("view");
  }

  /** @param {Partial<Pick<GameRecord, "level" | "par" | "daily">>} facts */
  learn(facts) {
    this.#catchUp();
    this.record = { ...this.record, ...facts };
    if (!this.practice) this.device.records.put(this.record);
    this.#changed("facts");
  }

  /** @param {boolean} hidden */
  hide(hidden) {
    this.#hidden = hidden;
    this.#runClock();
    if (hidden) this.saveClock();
  }

  saveClock() {
    this.#catchUp();
    const behind = this.record.startedAt && this.elapsedMs > this.record.elapsedMs;
    if (behind && !this.position.won) this.#save({});
  }

  /** @param {Partial<GameRecord>} changes */
  #save(changes) {
    this.record = { ...this.record, ...changes, elapsedMs: this.elapsedMs };
    if (this.practice) return;
    // Until its first move a game is nothing to the server, whatever help it has had.
    this.record.unsent = Boolean(this.record.startedAt);
    this.device.records.put(this.record);
    this.dispatchEvent(new Event("unsent"));
  }

  /** Take in what the outbox, or another tab, has written. */
  #catchUp() {
    if (this.practice) return;
    const mine = this.record;
    const stored = this.#storedCopy();
    const erased = this.#noticeErasure();
    if (!stored && erased) {
      this.practice = true;
      this.dispatchEvent(new Event("erased"));
    }
    if (!stored) return;
    // Another tab can write a game back as it was before our last move has reached that tab.
    if (isBehind(stored, mine)) return this.#save({});
    this.record = stored;
    if (stored.elapsedMs > this.elapsedMs) this.#clock.ms = stored.elapsedMs;
    if (stored.log === mine.log && stored.id === mine.id) return;
    const before = this.history;
    this.history = replay(stored);
    this.#changed("sync", before);
  }

  /** This game as storage has it now, which after a conflict is its fork. */
  #storedCopy() {
    const { records } = this.device;
    let stored = records.get(this.record.id);
    while (stored?.forkedTo) stored = records.get(stored.forkedTo);
    return stored;
  }

  /** @returns {boolean} Whether there has been an erasure since the last look. */
  #noticeErasure() {
    const known = this.#erasure;
    this.#erasure = this.device.lastErasure;
    return this.#erasure !== null && this.#erasure !== known;
  }

  /**
   * @param {Change["cause"]} cause
   * @param {string[]} actions
   */
  #changed(cause, before = this.history, actions = []) {
    this.#runClock();
    if (this.position.won) this.#clock.ms = this.record.elapsedMs;
    this.#bookmark();
    this.dispatchEvent(new CustomEvent("change", { detail: { cause, before, actions } }));
  }

  #runClock() {
    const going = this.record.startedAt && this.position.status === "playing";
    this.#clock.run(Boolean(going) && this.live && !this.#hidden);
  }

  /** The clock has a key of its own, so that a tick can never overwrite another tab's move. */
  #bookmark() {
    if (this.practice || this.#hidden) return;
    const { record, elapsedMs, paused } = this;
    this.device.storage.write(KEYS.table, { id: record.id, elapsedMs, paused });
  }
}

/** @param {string[]} actions */
const plays = (actions) => actions.some((action) => action !== HINT);

/** @type {(copy: GameRecord, game: GameRecord) => boolean} */
const isBehind = (copy, game) =>
  copy.id === game.id && copy.log !== game.log && beginsWith(game.log, copy.log);

/**
 * @param {GameRecord} record
 * @param {string[]} actions Those just played.
 * @param {Date} now
 */
function timesAfter(record, actions, now) {
  /** @type {Partial<GameRecord>} */
  const times = { touchedAt: now.getTime() };
  if (plays(actions) && !record.startedAt) {
    times.startedAt = now.toISOString();
    times.localDate = record.localDate ?? localDate(now);
  }
  // Looking back at an old loss must not make it the latest result, and so end a streak.
  const looksBack = !plays(actions) && record.movedOn && !record.daily;
  if (!looksBack) times.endedAt = now.toISOString();
  return times;
}
