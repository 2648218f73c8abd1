/** The month's medals, for a win not yet sent. The twin of `MEDALS` in `stats/daily/months.py`. */

/** @typedef {"bronze" | "silver" | "gold"} Medal */

/** @type {Record<number, Medal>} By the number of days that each takes. */
const MEDALS = { 7: "bronze", 14: "silver", 25: "gold" };

/**
 * The medal that a win earns, if it does.
 * @param {string} date Of its daily.
 * @param {string[]} others The date of each daily that was won before it, in any month.
 * @returns {Medal | null}
 */
export function medalFor(date, others) {
  const month = date.slice(0, "2031-05".length);
  const days = new Set(others.filter((each) => each.startsWith(month)));
  return days.has(date) ? null : (MEDALS[days.size + 1] ?? null);
}
