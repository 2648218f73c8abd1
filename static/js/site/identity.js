/** The copy of the player's key in local storage. The cookie's copy is hidden from scripts. */

import { randomHex } from "../store/ids.js";
import { KEYS } from "../store/keys.js";

/** @import { Device } from "../store/device.js" */

const TIMEOUT_MS = 8000;

/** Whether this is the installed app, on one of Apple's devices. */
export const isAppleApp = () => "standalone" in navigator && Boolean(navigator.standalone);

/** Read at send time: a page from the offline cache has no token, and a cookie can change. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/**
 * The headers that every POST from a script needs.
 * @param {Device} device
 */
export function credentials({ storage }) {
  // A key of our own makes a retried first POST the same player, even if the cookie has gone.
  if (!storage.read(KEYS.player)?.key) storage.write(KEYS.player, { key: randomHex(32), tag: "" });
  return { "X-CSRFToken": csrfToken(), "X-Player-Key": String(storage.read(KEYS.player).key) };
}

/** Ask for fresh cookies. Failure needs no handling here: the POST that follows fails too. */
export const renewCookies = () =>
  fetch("/player/", { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);

/**
 * Learn from the answer to a POST which key is ours, or that our games were erased.
 * @param {Device} device
 * @param {(name: string) => string | null} header
 */
export function applyHeaders(device, header) {
  const erasedAt = header("X-Erased-At");
  const key = header("X-Player-Key");
  if (erasedAt) device.erase(Date.parse(erasedAt));
  else if (key) device.storage.write(KEYS.player, { key, tag: header("X-Player-Tag") ?? "" });
}

/**
 * Where the cookie and local storage disagree, let the server restore or merge them.
 * @param {Device} device
 * @param {string | undefined} pageTag Names the cookie's player; absent on an impersonal page.
 * @returns {Promise<boolean>} Whether the cookie now names another player than the page shows.
 */
export async function reconcile(device, pageTag) {
  const ours = device.storage.read(KEYS.player)?.tag ?? "";
  if (pageTag === undefined || pageTag === ours) return false;
  try {
    if (!csrfToken()) await renewCookies();
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch("/player/", {
      method: "POST",
      headers: credentials(device),
      signal,
    });
    applyHeaders(device, (name) => response.headers.get(name));
    if (!response.ok) return false;
    const known = await response.json();
    device.dealt.addAll(known.dealt);
    device.helped.addAll(known.helped);
    return ours !== "" && Boolean(response.headers.get("X-Player-Tag"));
  } catch {
    // The next save carries both keys, and does the same job.
    return false;
  }
}
