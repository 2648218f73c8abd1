/** The command line that the benchmarks of the browser's solver share. */

import { RULE_SETS, rulesNamed } from "../static/js/engine/rules.js";

/**
 * @param {string} option
 * @param {string} text
 */
export function countOf(option, text) {
  const count = Number(text);
  if (Number.isInteger(count) && count > 0) return count;
  throw new Error(`${option} takes a whole number above 0`);
}

/**
 * The rule set of this name or, with none, all of them.
 * @param {string | undefined} name
 */
export const ruleSetsOf = (name) => (name ? [rulesNamed(name)] : RULE_SETS);
