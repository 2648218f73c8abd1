/**
 * Posts a game, and hands the server's board to whatever shows that game.
 *
 * It uses `fetch`, and not htmx: the outbox chooses when to send and must see every answer, and the
 * cards are updated in place, so that they slide and keep the focus. htmx would have nothing to do.
 */

import { parseLog } from "../engine/history.js";
import { answerIn, fieldsOf } from "../store/wire.js";
import { element } from "./dom.js";
import { isolate } from "./errors.js";
import { credentials, post, renewCookies } from "./identity.js";

/** @import { Answer } from "../store/outbox.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @import { Device } from "../store/device.js" */

/**
 * @typedef {object} Onlooker
 * @property {string} game The id of the game that it shows.
 * @property {number} confirmed How many of that game's actions its board has had confirmed.
 * @property {(answer: ParentNode) => void} receive Is given each answer about that game.
 */

const TIMEOUT_MS = 10_000;

/** @type {Onlooker | undefined} */
let onlooker;

/** @param {Onlooker} next */
export function sendBoardsTo(next) {
  onlooker = next;
}

/**
 * @param {Device} device
 * @param {GameRecord} record
 * @returns {Promise<Answer>}
 */
export async function send(device, record) {
  const answered = await exchange(device, record).catch(() => null);
  if (!answered) return { status: 0 };
  const { response, body } = answered;
  if (response.status === 403) await renewCookies();
  const { content } = element("template", { innerHTML: response.ok ? body : "" });
  const board = content.getElementById("board")?.dataset;
  if (board && board.game === onlooker?.game) isolate(() => onlooker?.receive(content));
  return answerIn(record.id, response, body, board);
}

/**
 * One last try that outlives the page. The record stays unsent, as no answer will be read.
 * @param {Device} device
 * @param {GameRecord} record
 */
export function sendOnLeaving(device, record) {
  const body = new URLSearchParams(fieldsOf(record));
  const request = { method: "POST", body, headers: credentials(device), keepalive: true };
  fetch(`/games/${record.id}/`, request).catch(() => null);
}

/**
 * @param {Device} device
 * @param {GameRecord} record
 */
async function exchange(device, record) {
  // A game that is not on show needs no cards.
  const since = record.id === onlooker?.game ? onlooker.confirmed : parseLog(record.log).length;
  const fields = { ...fieldsOf(record), since: String(since) };
  const response = await post(device, `/games/${record.id}/`, fields, TIMEOUT_MS);
  return { response, body: await response.text() };
}
