/** Keeps up with the device's date. Days are counted on the calendar, as some are not 24 hours. */

import { KINDS } from "../../daily-kinds.js";
import { localDate, midnightIn } from "../../dates.js";
import { fetchFrom, held } from "../../site/dailies.js";

/** How many days' dailies are fetched in advance, so that they can be played offline. */
const HELD_AHEAD = 3;
const COOKIE = "kingtut_offset";
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const GLANCE_MS = 1000;

/**
 * Lets the server guess the right day: see `stats/daily/zones.py`.
 * @returns {boolean} Whether that was news, and the browser kept it.
 */
export function reportOffset() {
  const pair = `${COOKIE}=${-new Date().getTimezoneOffset()}`;
  const kept = () => document.cookie.split("; ").includes(pair);
  const known = kept();
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API
  document.cookie = `${pair}; Path=/; Max-Age=${COOKIE_SECONDS}; SameSite=Lax${secure}`;
  return !known && kept();
}

/** Fetch whichever of today and the next three days this browser lacks. */
export async function fetchComingDailies() {
  const wanted = Array.from({ length: HELD_AHEAD + 1 }, (_, days) => localDate(midnightIn(days)));
  const isWhole = (/** @type {string} */ date) => KINDS.every((kind) => held()[date]?.[kind]);
  if (!wanted.every(isWhole)) await fetchFrom(localDate());
}

/**
 * A timer set for midnight would miss a sleep, a flight or a corrected clock, so this looks.
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let today = localDate();
  setInterval(() => {
    if (document.hidden || today === localDate()) return;
    today = localDate();
    listener();
  }, GLANCE_MS);
}

/**
 * Loads a page again when it is not for the device's date.
 * @param {string} [shown] The server's guess at today.
 */
export function keepToToday(shown) {
  // Without the offset the server took today from UTC.
  if (reportOffset() && shown !== localDate()) location.reload();
  onNewDay(() => {
    reportOffset();
    const typing = document.activeElement?.closest("form");
    if (navigator.onLine && !typing) location.reload();
  });
}
