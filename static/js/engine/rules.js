/** Five switches, and the seven rule sets that have names. */

import { NotationError } from "./errors.js";

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {string} title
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
  { ...PLAIN, draw: 3, name: "king-tut", title: "King Tut" },
  { ...PLAIN, name: "king-tut-draw-1", title: "King Tut, draw one" },
  { ...COVERED, passes: 3, name: "pyramid", title: "Pyramid" },
  { ...COVERED, passes: 1, name: "pyramid-1-pass", title: "Pyramid, one pass" },
  { ...COVERED, name: "pyramid-unlimited", title: "Pyramid, unlimited" },
  { ...OPEN, name: "relaxed-pyramid", title: "Relaxed Pyramid" },
  { ...OPEN, clearAll: true, name: "strict-pyramid", title: "Strict Pyramid" },
];

export const KING_TUT = RULE_SETS[0];

/** @param {string} name */
export function rulesNamed(name) {
  const rules = RULE_SETS.find((known) => known.name === name);
  if (!rules) throw new NotationError(`“${name}” is not a rule set`);
  return rules;
}
