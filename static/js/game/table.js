/** The game on the table. The middle layer that owns the log, the clock and saving. No DOM. */

import { localDate } from "../dates.js";
import { parseDeal } from "../engine/deals.js";
import { HINT, History, isHelped, parseLog, plays } from "../engine/history.js";
import { rulesNamed } from "../engine/rules.js";
import { KEYS } from "../store/keys.js";
import { isBehind } from "../store/merging.js";
import { Clock } from "./clock.js";
import { giveUp, leftFor } from "./giving-up.js";
import { hasHadHelp, rememberHelp } from "./help.js";
import { lastMove } from "./outcome.js";

/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */

/**
 * @typedef {object} Change
 * @property {Table} table
 * @property {"open" | "act" | "sync" | "pause" | "view" | "facts"} cause
 * @property {History} before
 * @property {boolean} moved Whether the game's position is another than before.
 * @property {string[]} actions With `act`, what was added to the log.
 */

/** @typedef {(change: Change) => void} Step One part of showing a change. */

/** @param {GameRecord} record */
export const replay = ({ rules, deal, log }) =>
  History.replay(rulesNamed(rules), parseDeal(deal), parseLog(log));

/**
 * A game as it is now, which after a conflict is its fork.
 * @param {string} id
 * @param {(id: string) => GameRecord | null} find
 */
function latestOf(id, find) {
  let record = find(id);
  while (record?.forkedTo) record = find(record.forkedTo);
  return record;
}

/** Fires `second` as the clock runs, `unsent`, `gave-up` and `erased`. */
export class Table extends EventTarget {
  /** @type {Step} Is called after every change. */
  render = () => undefined;
  paused = false;
  /** A game that is shown and played, and never stored or sent. */
  practice = false;
  /** @type {History | null} Another moment, shown on the board in place of the game. */
  viewing = null;
  #hidden = false;
  /** The player may have been at another game since the last move in this one. */
  #beenAway = true;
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
    const { records } = device;
    records.addEventListener("refresh", () => this.#catchUp());
    records.addEventListener("change", () => {
      if (!this.practice) this.#takeIn(latestOf(this.record.id, (id) => records.recall(id)));
    });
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

  /** The game that this one has replaced, until its first move gives that up. */
  get wayBack() {
    const { replaces } = this.record;
    const game = replaces ? this.#storedCopy(replaces) : null;
    return game?.status === "won" ? null : game;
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
    this.#beenAway = true;
    this.#erasure = this.device.lastErasure;
    this.paused = Boolean(bookmark.paused ?? record.paused) && !history.position.won;
    const playedSince = bookmark.logLength < record.log.length;
    this.#clock.ms = Math.max(record.elapsedMs, playedSince ? 0 : Number(bookmark.elapsedMs) || 0);
    if (!practice) {
      if (record.level) this.device.dealt.add(record.rules, record.deal);
      this.device.records.put(this.record);
    }
    this.#changed("open", before);
  }

  /**
   * Put a new game in the place of this one, as New game and Restart do. Nothing is lost yet.
   * @param {GameRecord} next
   */
  replaceWith(next) {
    this.#catchUp();
    const old = this.record;
    // An unplayed game passes on its own way back. An unplayed retry's is to the game retried.
    const replaces = old.startedAt ? old.id : (old.replaces ?? old.parent ?? null);
    this.#discardFor({ ...next, replaces });
  }

  goBack() {
    this.#catchUp();
    const game = this.wayBack;
    if (game) this.#discardFor(game);
  }

  /**
   * Check, append, store and render. Throws `IllegalMoveError`, saying why.
   * @param {string[]} actions
   */
  act(...actions) {
    this.#catchUp();
    const before = this.history;
    const unwritten = ![...before.log, actions[0]].includes(HINT);
    const carries = unwritten && !this.practice && hasHadHelp(this.device, this.record);
    this.history = before.after(...(carries ? [HINT] : []), ...actions);
    const moved = plays(actions);
    const now = new Date();
    const left = moved && !this.practice ? this.#gamesLeft() : [];
    this.#save({
      log: this.history.log.join(" "),
      status: this.position.status,
      helped: this.record.helped || isHelped(this.history.log),
      ...(moved ? afterMove(this.record, now) : {}),
    });
    const began = Date.parse(this.record.startedAt ?? "");
    for (const game of left) giveUp(this.device.records, game, Math.max(lastMove(game), began));
    if (left.length) this.dispatchEvent(new Event("gave-up"));
    this.#changed("act", before, actions);
  }

  /** From now on, every move on this deal is made with help. */
  noteHelp() {
    this.#catchUp();
    if (hasHadHelp(this.device, this.record)) return;
    rememberHelp(this.device, this.record);
    // The last move may have been timed by another device, whose clock is ahead.
    const helpedAt = new Date(Math.max(Date.now(), lastMove(this.record) || 0)).toISOString();
    this.#save({ helpedAt, unsent: true });
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#catchUp();
    this.paused = paused && !this.position.won;
    this.#note({ paused: this.paused });
    this.#changed("pause");
    this.saveClock();
  }

  /** @param {History | null} history Null brings the game back. */
  view(history) {
    this.viewing = history;
    this.#changed("view");
  }

  /** @param {Partial<Pick<GameRecord, "level" | "grade" | "par" | "daily" | "challenge">>} facts */
  learn(facts) {
    this.#catchUp();
    this.#note(facts);
    this.#changed("facts");
  }

  /** @param {boolean} hidden */
  hide(hidden) {
    this.#hidden = hidden;
    this.#beenAway ||= hidden;
    this.#runClock();
    if (hidden) this.saveClock();
  }

  saveClock() {
    this.#catchUp();
    const behind = this.record.startedAt && this.elapsedMs > this.record.elapsedMs;
    if (behind && !this.position.won) this.#save({});
  }

  /** The games that a move in this one gives up. */
  #gamesLeft() {
    const { wayBack } = this;
    const others = this.#beenAway ? leftFor(this.device.records, this.record) : [];
    this.#beenAway = false;
    return wayBack ? [wayBack, ...others] : others;
  }

  /**
   * Open another game, and forget this one if it is unplayed.
   * @param {GameRecord} next
   */
  #discardFor(next) {
    const { id, startedAt, unsent } = this.record;
    this.open(next);
    if (!startedAt && !unsent) this.device.records.remove(id);
  }

  /**
   * Store a change that is no business of the server's.
   * @param {Partial<GameRecord>} changes
   */
  #note(changes) {
    this.record = { ...this.record, ...changes };
    if (!this.practice) this.device.records.put(this.record);
  }

  /**
   * Store a change and send it. Until its first move, a game is sent only to tell of help.
   * @param {Partial<GameRecord>} changes
   */
  #save(changes) {
    const { unsent, startedAt } = { ...this.record, ...changes };
    this.#note({ ...changes, elapsedMs: this.elapsedMs, unsent: unsent || Boolean(startedAt) });
    if (!this.practice) this.dispatchEvent(new Event("unsent"));
  }

  /** Read storage, since another tab may have written there, or erased it. */
  #catchUp() {
    if (this.practice) return;
    const stored = this.#storedCopy(this.record.id);
    const erased = this.#noticeErasure();
    if (!stored && erased) {
      this.practice = true;
      this.dispatchEvent(new Event("erased"));
    }
    this.#takeIn(stored);
  }

  /** @param {GameRecord | null} stored This game, as the outbox or another tab has left it. */
  #takeIn(stored) {
    if (!stored) return;
    const mine = this.record;
    // Another tab can write a game back as it was before our last move has reached that tab.
    if (isBehind(stored, mine)) return this.#save({});
    this.record = stored;
    const playedElsewhere = stored.log !== mine.log;
    if (playedElsewhere || stored.elapsedMs > this.elapsedMs) this.#clock.ms = stored.elapsedMs;
    if (!playedElsewhere && stored.id === mine.id) return;
    const before = this.history;
    this.history = replay(stored);
    this.#changed("sync", before);
  }

  /** @param {string} game Its id. */
  #storedCopy(game) {
    return latestOf(game, (id) => this.device.records.get(id));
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
    const moved = before.position !== this.position;
    this.render({ table: this, cause, before, moved, actions });
  }

  #runClock() {
    const going = this.record.startedAt && this.position.status === "playing";
    this.#clock.run(Boolean(going) && this.live && !this.#hidden);
  }

  /** The clock has a key of its own, so that a tick can never overwrite another tab's move. */
  #bookmark() {
    if (this.practice || this.#hidden) return;
    const { record, elapsedMs, paused } = this;
    const logLength = record.log.length;
    this.device.storage.write(KEYS.table, { id: record.id, logLength, elapsedMs, paused });
  }
}

/**
 * @param {GameRecord} record
 * @param {Date} now
 * @returns {Partial<GameRecord>}
 */
const afterMove = ({ startedAt, localDate: begunOn }, now) => ({
  startedAt: startedAt ?? now.toISOString(),
  localDate: startedAt ? begunOn : localDate(now),
  endedAt: now.toISOString(),
  endedOn: localDate(now),
  touchedAt: now.getTime(),
  movedOn: false,
  replaces: null,
});
