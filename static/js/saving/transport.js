/** Posts a game through htmx, and reads the server's board out of the answer. */

import { credentials, csrfToken, heed, renewCookies } from "./identity.js";

/** @import { Answer } from "./outbox.js" */
/** @import { GameRecord, Records } from "./records.js" */

const TIMEOUT_MS = 10_000;

/**
 * Fires `answer`, with the sent record as its detail, before a board is swapped in. Only a
 * listener that cancels the event gets the swap: it alone knows if that game is still on show.
 */
export const boards = new EventTarget();

/** @param {GameRecord} record */
const fieldsOf = (record) => ({
  rules: record.rules,
  deal: record.deal,
  log: record.log,
  elapsed_ms: String(Math.round(record.elapsedMs)),
  started_at: record.startedAt ?? "",
  ended_at: record.endedAt ?? "",
  local_date: record.localDate ?? "",
  parent: record.parent ?? "",
  moved_on: record.movedOn ? "1" : "",
});

/**
 * @param {Records} records
 * @param {GameRecord} record
 * @returns {Promise<Answer>}
 */
export async function send(records, record) {
  if (!csrfToken()) await renewCookies();
  const xhr = await post(record);
  if (!xhr?.status) return { status: 0 };
  heed(records, (name) => xhr.getResponseHeader(name));
  if (xhr.status === 403) await renewCookies();
  if (xhr.status === 200) return storedIn(xhr.responseText, record.id);
  // Only our own refusals are plain text. A proxy's error page is no verdict on the game.
  const ours = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return {
    status: xhr.status,
    message: ours ? xhr.responseText : undefined,
    retryAfterMs: 1000 * Number(xhr.getResponseHeader("Retry-After")) || undefined,
  };
}

/**
 * One last try that outlives the page. The record stays unsent, as no answer will be read.
 * @param {GameRecord} record
 */
export function sendOnLeaving(record) {
  const body = new URLSearchParams(fieldsOf(record));
  const request = { method: "POST", body, headers: credentials(), keepalive: true };
  fetch(`/games/${record.id}/`, request).catch(() => null);
}

/** @param {GameRecord} record */
async function post(record) {
  const source = document.body.appendChild(document.createElement("div"));
  source.hidden = true;
  source.setAttribute("hx-ext", "cards");
  source.setAttribute("hx-request", JSON.stringify({ timeout: TIMEOUT_MS }));
  /** @type {XMLHttpRequest | undefined} */
  let xhr;
  source.addEventListener("htmx:beforeSwap", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    xhr = detail.xhr;
    // htmx would log a refusal as an error; the outbox deals with each of them.
    detail.isError = false;
    const answer = new CustomEvent("answer", { detail: record, cancelable: true });
    detail.shouldSwap = xhr?.status === 200 && !boards.dispatchEvent(answer);
  });
  const context = { source, swap: "cards ignoreTitle:true", values: fieldsOf(record) };
  try {
    await htmx.ajax("POST", `/games/${record.id}/`, { ...context, headers: credentials() });
  } catch {
    // A lost connection or a timeout, which leaves `xhr` unset.
  }
  source.remove();
  return xhr;
}

/**
 * @param {string} html
 * @param {string} id
 * @returns {Answer} A 200 without our board is some network's sign-in page.
 */
function storedIn(html, id) {
  const opening = html.match(/<div id="board"[^>]*>/)?.[0] ?? "";
  /** @param {string} name */
  const data = (name) => opening.match(` data-${name}="([^"]*)"`)?.[1] ?? "";
  if (data("game") !== id) return { status: 0 };
  const stored = { log: data("log"), status: data("status"), elapsedMs: Number(data("elapsed")) };
  return { status: 200, stored };
}
