/** Five switches, and the seven rule sets that have names. */

import { NotationError } from "./errors.js";

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {number} draw
 * @property {number} passes 0 means no limit.
 * @property {boolean} openStock
 * @property {boolean} coverPairs
 * @property {boolean} clearAll
 */

const PLAIN = { draw: 1, passes: 0, openStock: false, coverPairs: false, clearAll: false };
const COVERED = { ...PLAIN, coverPairs: true };
const OPEN = { ...PLAIN, passes: 3, openStock: true };

/** @type {readonly Rules[]} */
export const RULE_SETS = [
  { ...PLAIN, draw: 3, name: "king-tut" },
  { ...PLAIN, name: "king-tut-draw-1" },
  { ...COVERED, passes: 3, name: "pyramid" },
  { ...COVERED, passes: 1, name: "pyramid-1-pass" },
  { ...COVERED, name: "pyramid-unlimited" },
  { ...OPEN, name: "relaxed-pyramid" },
  { ...OPEN, clearAll: true, name: "strict-pyramid" },
];

export const KING_TUT = RULE_SETS[0];

/** @param {string} name */
export function rulesNamed(name) {
  const rules = RULE_SETS.find((known) => known.name === name);
  if (!rules) throw new NotationError({ reason: "not-a-rule-set", text: name });
  return rules;
}
