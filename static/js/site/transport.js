/** Posts a game through htmx, and reads the server's board out of the answer. */

import { answerIn, fieldsOf } from "../store/wire.js";
import { element, one } from "./dom.js";
import { applyHeaders, credentials, csrfToken, renewCookies } from "./identity.js";

/** @import { Answer } from "../store/outbox.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @import { Device } from "../store/device.js" */

const TIMEOUT_MS = 10_000;

/**
 * Fires `answer`, with the sent record as its detail, before a board is swapped in. Only a
 * listener that cancels the event gets the swap: it alone knows if that game is still on show.
 * Then `swap` has the server's markup as its detail.
 */
export const boards = new EventTarget();

/** @type {Promise<unknown> | null} */
let fetching = null;

/** Whether htmx is here, after one more try at fetching it. The table's page comes without it. */
export async function loadHtmx() {
  if ("htmx" in window) return true;
  fetching ??= new Promise((settle) => {
    const src = one("meta[name=htmx]").getAttribute("content") ?? "";
    document.head.append(element("script", { src, onload: settle, onerror: settle }));
    setTimeout(settle, TIMEOUT_MS);
  });
  await fetching;
  fetching = null;
  return "htmx" in window;
}

const CARDS = {
  /** @type {(style: string, target: Element, fragment: ParentNode) => boolean} */
  handleSwap: (style, _target, detail) =>
    style === "cards" && boards.dispatchEvent(new CustomEvent("swap", { detail })),
};

/**
 * @param {Device} device
 * @param {GameRecord} record
 * @returns {Promise<Answer>}
 */
export async function send(device, record) {
  if (!(await loadHtmx())) return { status: 0 };
  if (!csrfToken()) await renewCookies();
  const sent = credentials(device);
  const xhr = await post(record, { ...sent, "X-Page-Language": document.documentElement.lang });
  if (!xhr?.status) return { status: 0 };
  /** @param {string} name */
  const header = (name) => xhr.getResponseHeader(name);
  applyHeaders(device, sent, header);
  if (xhr.status === 403) await renewCookies();
  return answerIn(record.id, xhr.status, header, xhr.responseText);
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
 * @param {GameRecord} record
 * @param {Record<string, string>} headers
 */
async function post(record, headers) {
  htmx.defineExtension("cards", CARDS);
  const source = document.body.appendChild(element("div", { hidden: true }));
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
    await htmx.ajax("POST", `/games/${record.id}/`, { ...context, headers });
  } catch {
    // A lost connection or a timeout, which leaves `xhr` unset.
  }
  source.remove();
  return xhr;
}
