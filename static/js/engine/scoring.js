/** The score. The twin of `games/engine/scoring.py`. */

import { cardValue, KING } from "./cards.js";

/** @import { Position } from "./position.js" */

const REMOVAL_POINTS = 5;
/** From the bottom row up, which is the only order in which rows can be cleared. */
const ROW_POINTS = [25, 50, 75, 100, 150, 250, 500];

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {Position} position Its columns are no rows. */
export function rowsLeft({ rules, pyramid }) {
  const held = rules.layout.slots.filter(({ area }, slot) => area === "rows" && pyramid[slot]);
  return Math.max(0, ...held.map(({ row }) => row + 1));
}

/** @param {Position} position */
export const rowPoints = (position) =>
  sum(ROW_POINTS.slice(0, position.rules.layout.rows.length - rowsLeft(position)));

/** @param {Position} position */
export const scoreOf = (position) =>
  (REMOVAL_POINTS * sum(position.removed.map(cardValue))) / KING + rowPoints(position);
