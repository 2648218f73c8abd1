/** The score. The twin of `games/engine/scoring.py`. */

import { cardValue, KING } from "./cards.js";
import { PLACES, ROWS } from "./triangle.js";

/** @import { Card } from "./cards.js" */

const REMOVAL_POINTS = 5;
/** From the bottom row up, which is the only order in which rows can be cleared. */
const ROW_POINTS = [25, 50, 75, 100, 150, 250, 500];

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {readonly (Card | null)[]} pyramid */
export const rowsLeft = (pyramid) =>
  Math.max(...pyramid.map((card, slot) => (card ? PLACES[slot].row + 1 : 0)));

/** @param {readonly (Card | null)[]} pyramid */
export const rowPoints = (pyramid) => sum(ROW_POINTS.slice(0, ROWS - rowsLeft(pyramid)));

/**
 * @param {readonly (Card | null)[]} pyramid
 * @param {readonly Card[]} removed
 */
export const scoreOf = (pyramid, removed) =>
  (REMOVAL_POINTS * sum(removed.map(cardValue))) / KING + rowPoints(pyramid);
