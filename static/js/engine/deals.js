/** An order of the pack: numbered, or spelled out card by card. */

import { PACK } from "./cards.js";
import { NotationError } from "./errors.js";

/**
 * @typedef {object} Deal
 * @property {string} code The number, or the 52 cards run together.
 * @property {number | null} number
 * @property {readonly string[]} cards The layout, row by row, then the stock from its top.
 */

export const LAST_NUMBER = 2 ** 31 - 1;

/**
 * The Microsoft FreeCell shuffle.
 * @param {number} number
 * @returns {Deal}
 */
export function numberedDeal(number) {
  const pack = [...PACK];
  const cards = [];
  let state = number;
  while (pack.length) {
    state = (state * 214013 + 2531011) % 2 ** 31;
    const chosen = (state >> 16) % pack.length;
    cards.push(pack[chosen]);
    pack[chosen] = pack[pack.length - 1];
    pack.pop();
  }
  return { code: String(number), number, cards };
}

/**
 * @param {string} text A number, or 52 cards run together.
 * @returns {Deal}
 */
export function parseDeal(text) {
  const number = /^\d{1,10}$/.test(text) ? Number(text) : 0;
  if (number >= 1 && number <= LAST_NUMBER) return numberedDeal(number);
  /** @type {string[]} */
  const cards = text.match(/..?/gs) ?? [];
  if (cards.length === PACK.length && PACK.every((card) => cards.includes(card))) {
    return { code: text, number: null, cards };
  }
  throw new NotationError({ reason: "not-a-deal", text });
}
