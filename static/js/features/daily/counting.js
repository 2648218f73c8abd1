/** The one rule for which tries at a daily count. The twin of `stats/daily/counting.py`. */

import { DATE_LASTS_MS } from "../../dates.js";

/** @typedef {"ranked" | "streak-only" | "early" | "missed"} Prospect */

/** Until four days after a date has ended everywhere. */
const OPEN_MS = DATE_LASTS_MS + 4 * 24 * 60 * 60 * 1000;

/**
 * What a first win would be worth. A try is begun on the player's own date at its first move.
 * @param {string} day
 * @param {string} begun
 * @param {string[]} othersBegun
 * @param {number} now
 * @returns {Prospect}
 */
export function prospect(day, begun, othersBegun, now) {
  if (begun < day) return "early";
  if (begun !== day && !othersBegun.includes(day)) return "missed";
  return now < Date.parse(day) + OPEN_MS ? "ranked" : "streak-only";
}
