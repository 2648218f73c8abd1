/** Delivers unsent games: one request at a time, each with a game's newest whole log. */

import { beginsWith, timePlayed } from "./merging.js";
import { isWaiting } from "./records.js";

/** @import { GameRecord, Records } from "./records.js" */

/**
 * @typedef {object} Answer
 * @property {number} status The HTTP status, or 0 where nothing usable came back.
 * @property {{log: string, status: string, elapsedMs: number}} [stored] With a 200.
 * @property {string} [message] Only where the refusal is our server's own.
 * @property {string} [fork] With a 409 of our server's: the id under which it would take the game.
 * @property {number} [retryAfterMs]
 */

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 20_000;
/** Also keeps a wild `Retry-After` from overflowing the timer, which would then fire at once. */
const LONGEST_HOLD_MS = 60 * 60 * 1000;
const REFUSALS = [400, 413];
/** No other game would fare better after one of these. */
const OUTAGES = [0, 403, 429, 502, 503, 504];
/** Fewer may be a restart of the server, or a cookie that only needed renewing. */
const LASTING_FAILURES = 3;

/** @type {(answer: Answer, failures: number) => boolean} */
const lasts = ({ status, retryAfterMs = 0 }, failures) =>
  status !== 0 && (failures >= LASTING_FAILURES || retryAfterMs > LONGEST_WAIT_MS);

/**
 * Games go in the order of events, because the server replaces a time in the future with its own.
 * One that was undone goes first: the server may have it at a dead end, which the next would lose.
 * @param {GameRecord} game
 */
function placeInQueue({ log, savedLength, endedAt, givenUpAt }) {
  if (/^( hint)? undo/.test(log.slice(savedLength))) return 0;
  return Math.max(...[endedAt, givenUpAt].map((time) => Date.parse(time ?? "") || 0));
}

/** Fires `change` when an attempt ends. */
export class Outbox extends EventTarget {
  #records;
  #send;
  /** @type {Promise<void> | null} */
  #draining = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #heldBack = false;
  /** @type {Map<string, number>} Failures in a row, for each game. */
  #failures = new Map();
  /** @type {Answer | null} */
  #obstacle = null;

  /**
   * @param {Records} records
   * @param {(record: GameRecord) => Promise<Answer>} send
   */
  constructor(records, send) {
    super();
    this.#records = records;
    this.#send = send;
  }

  /** True from a failed attempt until nothing is waiting. */
  get struggling() {
    return (
      this.#failures.size > 0 && this.#records.waiting().some(({ id }) => this.#failures.has(id))
    );
  }

  /** The server's answer that keeps games waiting, once it looks like lasting. */
  get obstacle() {
    return this.struggling ? this.#obstacle : null;
  }

  /** Try now, unless the server has asked for a wait. Resolves when this round of tries ends. */
  wake() {
    if (this.#heldBack) return Promise.resolve();
    clearTimeout(this.#timer);
    this.#draining ??= this.#drain().finally(() => {
      this.#draining = null;
    });
    return this.#draining;
  }

  /** The network is back, so what failed without it keeps its place in the queue. */
  reconnect() {
    this.#failures.clear();
    return this.wake();
  }

  async #drain() {
    /** @type {Set<string>} */
    const failed = new Set();
    for (let record = this.#next(failed); record; record = this.#next(failed)) {
      const answer = await this.#send(record);
      const settled = this.#settle(record, answer);
      if (settled) this.#failures.delete(record.id);
      else this.#failures.set(record.id, this.#failuresOf(record) + 1);
      if (!settled) this.#obstacle = lasts(answer, this.#failuresOf(record)) ? answer : null;
      this.dispatchEvent(new Event("change"));
      if (settled) continue;
      failed.add(record.id);
      // The next round starts with a game that has failed less.
      if (OUTAGES.includes(answer.status) || answer.retryAfterMs) return this.#rest(answer);
    }
    if (failed.size) this.#rest();
    else this.#records.prune();
  }

  /** @param {Set<string>} failed */
  #next(failed) {
    const waiting = this.#records.waiting().filter(({ id }) => !failed.has(id));
    waiting.sort(
      (a, b) => this.#failuresOf(a) - this.#failuresOf(b) || placeInQueue(a) - placeInQueue(b),
    );
    // The list may lag behind another tab, so what is sent is read afresh.
    for (const { id } of waiting) {
      const record = this.#records.get(id);
      if (record && isWaiting(record)) return record;
    }
  }

  /** @param {GameRecord} record */
  #failuresOf({ id }) {
    return this.#failures.get(id) ?? 0;
  }

  /**
   * @param {GameRecord} sent
   * @param {Answer} answer
   * @returns {boolean} False where the same request must be made again.
   */
  #settle(sent, { status, stored, message, fork }) {
    // The player, or another tab, may have played on while the request was out.
    const now = this.#records.get(sent.id);
    if (!now || now.forkedTo) return true;
    // Another tab has forked this branch and taken in the server's, which the answer is not about.
    if (!beginsWith(now.log, sent.log)) return true;
    if (stored) {
      const hasNews = now.movedOn !== sent.movedOn || now.helpedAt !== sent.helpedAt;
      const caughtUp = beginsWith(stored.log, now.log);
      this.#records.put({
        ...now,
        ...(caughtUp ? stored : {}),
        savedLength: stored.log.length,
        elapsedMs: timePlayed(now, stored),
        unsent: !caughtUp || now.elapsedMs > sent.elapsedMs || hasNews,
      });
    } else if (fork) {
      this.#records.fork(now, fork);
    } else if (REFUSALS.includes(status) && message) {
      this.#records.put({ ...now, refused: message });
    } else {
      return false;
    }
    return true;
  }

  /** @param {Answer} [answer] */
  #rest(answer) {
    const failures = Math.max(...this.#records.waiting().map((game) => this.#failuresOf(game)), 1);
    const backoff = Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
    const asked = Math.min(answer?.retryAfterMs ?? 0, LONGEST_HOLD_MS);
    this.#heldBack = asked > 0 || answer?.status === 429;
    // The jitter keeps a crowd from returning all at once after an outage.
    const wait = asked + backoff * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => {
      this.#heldBack = false;
      this.wake();
    }, wait);
  }
}
