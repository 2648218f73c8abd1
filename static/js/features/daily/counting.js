/** The one rule for which tries at a daily count. The twin of `stats/daily/counting.py`. */

/** @typedef {"ranked" | "streak-only" | "early" | "missed"} Prospect */

/** From a date's start in UTC to its end in UTC-12, and four days more. */
const OPEN_MS = (36 + 4 * 24) * 60 * 60 * 1000;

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
