/** The copy of the player's key in local storage. The cookie's copy is hidden from scripts. */

import { randomHex } from "../store/ids.js";
import { dealt, helped } from "../store/marks.js";
import { storage } from "../store/storage.js";

/** @import { Records } from "../store/records.js" */

const TIMEOUT_MS = 8000;
const KEPT_ON_ERASURE = /^(settings$|game:|dailies$)/;

/** Read at send time: a page from the offline cache has no token, and a cookie can change. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/** The headers that every POST from a script needs. */
export function credentials() {
  // A key of our own makes a retried first POST the same player, even if the cookie has gone.
  const key = storage.readJson("player")?.key ?? randomHex(32);
  if (!storage.readJson("player")?.key) storage.writeJson("player", { key, tag: "" });
  return { "X-CSRFToken": csrfToken(), "X-Player-Key": String(key) };
}

/** Ask for fresh cookies. Failure needs no handling here: the POST that follows fails too. */
export const renewCookies = () =>
  fetch("/player/", { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);

/**
 * Learn from the answer to a POST which key is ours, or that our games were erased.
 * @param {Records} records
 * @param {(name: string) => string | null} header
 */
export function heed(records, header) {
  const [key, tag, erased] = ["X-Player-Key", "X-Player-Tag", "X-Erased-At"].map(header);
  if (erased) forget(records, Date.parse(erased));
  else if (key) storage.writeJson("player", { key, tag: tag ?? "" });
}

/**
 * Forget everything about the player but their settings.
 * @param {Records} records
 * @param {number} until Games begun after this moment are kept.
 */
export function forget(records, until = Number.POSITIVE_INFINITY) {
  records.forgetUntil(until);
  for (const key of storage.keys("")) if (!KEPT_ON_ERASURE.test(key)) storage.remove(key);
  // Tells a table that is open, here or in another tab, not to write its game back.
  storage.write("erasure", randomHex(8));
  records.changed();
}

/**
 * Where the cookie and local storage disagree, let the server restore or merge them.
 * @param {Records} records
 * @param {string | undefined} pageTag Names the cookie's player; absent on an impersonal page.
 * @returns {Promise<boolean>} Whether the cookie now names another player than the page shows.
 */
export async function reconcile(records, pageTag) {
  const ours = storage.readJson("player")?.tag ?? "";
  if (pageTag === undefined || pageTag === ours) return false;
  try {
    if (!csrfToken()) await renewCookies();
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch("/player/", { method: "POST", headers: credentials(), signal });
    heed(records, (name) => response.headers.get(name));
    if (!response.ok) return false;
    const known = await response.json();
    dealt.learn(known.dealt);
    helped.learn(known.helped);
    return ours !== "" && Boolean(response.headers.get("X-Player-Tag"));
  } catch {
    // The next save carries both keys, and does the same job.
    return false;
  }
}
