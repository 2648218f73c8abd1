/** A day's three dailies, and their addresses. The twin of `games/deals/dailies.py`. */

/** @typedef {"pyramid" | "king-tut" | "special"} Kind */

/** @type {Kind[]} In the order that they are offered. */
export const KINDS = ["pyramid", "king-tut", "special"];

/**
 * @param {string} rules Those of a daily.
 * @returns {Kind}
 */
export function kindOf(rules) {
  if (rules === "relaxed-pyramid") return "pyramid";
  return rules === "king-tut" ? rules : "special";
}

/**
 * King Tut's names no kind.
 * @param {string} date
 * @param {Kind} kind
 */
export const dailyAddress = (date, kind) =>
  kind === "king-tut" ? `/daily/${date}/` : `/daily/${date}/${kind}/`;
