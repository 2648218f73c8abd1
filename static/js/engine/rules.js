/** The rule sets, as `games/engine/rules.py` defines them. */

import { NotationError } from "./errors.js";
import { layoutOf } from "./layouts.js";
import { DEFINITIONS } from "./rule-sets.generated.js";

/** @import { Layout } from "./layouts.js" */

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {number} draw
 * @property {number} passes 0 means no limit.
 * @property {boolean} openStock
 * @property {boolean} coverPairs
 * @property {boolean} clearAll Every other card must go too, besides those of the goal.
 * @property {Layout} layout
 * @property {"layout" | "aces"} goal The cards that must go, and by which progress is counted.
 * @property {number} goalSize
 * @property {boolean} isUsual It is played on a pyramid, which must go.
 * @property {boolean} hasPar False where every win takes the same number of moves.
 * @property {string} shape What the styles need to know of it.
 */

/** @type {readonly Rules[]} */
export const RULE_SETS = DEFINITIONS.map(({ rows, columns, ...rules }) => ({
  ...rules,
  layout: layoutOf(rows, columns),
}));

export const KING_TUT = RULE_SETS[0];

/** @param {string} name */
export function rulesNamed(name) {
  const rules = RULE_SETS.find((known) => known.name === name);
  if (!rules) throw new NotationError({ reason: "not-a-rule-set", text: name });
  return rules;
}
