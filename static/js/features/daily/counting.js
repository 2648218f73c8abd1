/** The one rule for which tries at a daily count. The twin of `stats/daily/counting.py`. */

import { RANKINGS_OPEN_MS } from "../../dates.js";

/** @typedef {"ranked" | "streak-only" | "early" | "missed"} Prospect */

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
  return now < Date.parse(day) + RANKINGS_OPEN_MS ? "ranked" : "streak-only";
}
