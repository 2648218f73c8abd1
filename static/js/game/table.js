/** The game on the table. The middle layer that owns the log, the clock and saving. No DOM. */

import { localDate } from "../dates.js";
import { parseDeal } from "../engine/deals.js";
import { HINT, History, parseLog } from "../engine/history.js";
import { rulesNamed } from "../engine/rules.js";
import { outbox, records } from "../site/device.js";
import { afterPaint } from "../site/later.js";
import { dealt, helped } from "../store/marks.js";
import { newRecord } from "../store/records.js";
import { storage } from "../store/storage.js";
import { Clock } from "./clock.js";

/** @import { GameRecord } from "../store/records.js" */

/**
 * @typedef {object} Change
 * @property {"open" | "act" | "sync" | "pause" | "view" | "facts"} cause
 * @property {History} before
 * @property {string[]} actions With `act`, what was added to the log.
 */

const wakeOutbox = afterPaint(() => outbox.wake());

/** @param {GameRecord} record */
export const replay = ({ rules, deal, log }) =>
  History.replay(rulesNamed(rules), parseDeal(deal), parseLog(log));

/**
 * A game that is yet to be played. Help that the player has had with its deal carries over.
 * @param {Parameters<typeof newRecord>[0]} fields
 */
export function freshGame(fields) {
  const carried = helped.has(fields.rules, fields.deal) ? HINT : "";
  return newRecord({ log: carried, ...fields });
}

/** Fires `change` (see `onChange`), `second` as the clock runs, and `erased`. */
export class Table extends EventTarget {
  paused = false;
  /** A game that is shown and played, and never stored or sent. */
  practice = false;
  /** @type {History | null} Another moment, shown on the board in place of the game. */
  viewing = null;
  #hidden = false;
  #erasure = storage.read("erasure");
  #clock = new Clock(() => {
    this.#bookmark();
    this.dispatchEvent(new Event("second"));
  });

  /** @param {GameRecord} record */
  constructor(record) {
    super();
    this.record = record;
    this.history = replay(record);
    records.addEventListener("change", () => this.#catchUp());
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
    const [before, history] = [this.history, replay(record)];
    if (record.id !== this.record.id) this.saveClock();
    const left = storage.readJson("table");
    const bookmark = left?.id === record.id ? left : {};
    this.record = { ...record, touchedAt: Date.now() };
    Object.assign(this, { history, practice, viewing: null });
    this.paused = Boolean(bookmark.paused) && !history.position.won;
    this.#clock.ms = Math.max(record.elapsedMs, Number(bookmark.elapsedMs) || 0);
    if (!practice) {
      if (record.level) dealt.add(record.rules, record.deal);
      if (history.assisted) helped.add(record.rules, record.deal);
      records.put(this.record);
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
      if (!this.record.startedAt) records.remove(this.record.id);
      else if (!this.position.won) this.#save({ movedOn: true });
    }
    this.open(next);
  }

  /**
   * Check, append, store, paint, and wake the outbox. Throws `IllegalMoveError`, saying why.
   * @param {string[]} actions
   */
  act(...actions) {
    this.#catchUp();
    const [before, { rules, deal, startedAt, movedOn, daily }] = [this.history, this.record];
    const carried = !this.practice && !before.assisted && helped.has(rules, deal) ? [HINT] : [];
    this.history = before.after(...(actions.includes(HINT) ? [] : carried), ...actions);
    if (actions.includes(HINT) && !this.practice) helped.add(rules, deal);
    const [now, begunOn] = [new Date(), this.record.localDate];
    const plays = actions.some((action) => action !== HINT);
    this.#save({
      log: this.history.log.join(" "),
      status: this.position.status,
      // Looking back at an old loss must not make it the latest result, and so end a streak.
      ...(plays || !movedOn || daily ? { endedAt: now.toISOString() } : {}),
      touchedAt: now.getTime(),
      ...(plays && !startedAt
        ? { startedAt: now.toISOString(), localDate: begunOn ?? localDate(now) }
        : {}),
    });
    this.#changed("act", before, actions);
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
    if (!this.practice) records.put(this.record);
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
    records.put(this.record);
    wakeOutbox();
  }

  /** Take in what the outbox, or another tab, has written. */
  #catchUp() {
    if (this.practice) return;
    const [before, mine, erasure] = [this.history, this.record, storage.read("erasure")];
    const wasErased = erasure !== null && erasure !== this.#erasure;
    this.#erasure = erasure;
    let stored = records.get(mine.id);
    while (stored?.forkedTo) stored = records.get(stored.forkedTo);
    if (!stored && wasErased) {
      this.practice = true;
      this.dispatchEvent(new Event("erased"));
    }
    if (!stored) return;
    this.record = stored;
    if (stored.elapsedMs > this.elapsedMs) this.#clock.ms = stored.elapsedMs;
    if (stored.log === mine.log && stored.id === mine.id) return;
    this.history = replay(stored);
    this.#changed("sync", before);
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
    storage.writeJson("table", { id: record.id, elapsedMs, paused });
  }
}
