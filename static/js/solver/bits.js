/**
 * A position as two integers, `front` and `back`.
 *
 * Each card has a bit, by its place in the deal: the first 30 in `front`, and the other 22 in `back`.
 * The layout's cards come first, and then the *talon*: the stock and the waste together. Above its
 * cards, `back` has the number of them that are turned (that is, in the waste), and the recycles left.
 */

import { PACK } from "../engine/cards.js";

export const IN_FRONT = 30;
const IN_BACK = PACK.length - IN_FRONT;
export const ONE_TURNED = 2 ** IN_BACK;
export const ONE_RECYCLE = 64 * ONE_TURNED;
export const TURNED_FIELD = ONE_RECYCLE - ONE_TURNED;

/** For each place in the deal, its bit in `front` and its bit in `back`. One of the two is 0. */
export const FRONT = Int32Array.from(PACK, (_, at) => (at < IN_FRONT ? 1 << at : 0));
export const BACK = Int32Array.from(PACK, (_, at) => (at < IN_FRONT ? 0 : 1 << (at - IN_FRONT)));

/** @typedef {{ front: number, back: number }} CardSet */

/**
 * @param {(at: number) => unknown} chosen Given a place in the deal.
 * @returns {CardSet}
 */
export function setWhere(chosen) {
  const set = { front: 0, back: 0 };
  for (let at = 0; at < PACK.length; at++) {
    if (!chosen(at)) continue;
    set.front |= FRONT[at];
    set.back |= BACK[at];
  }
  return set;
}

/** @type {(set: CardSet, front: number, back: number) => boolean} */
export const meets = (set, front, back) => ((set.front & front) | (set.back & back)) !== 0;

/** @param {number} back */
export const turned = (back) => (back & TURNED_FIELD) >>> IN_BACK;

/** @param {number} bits The index of the lowest one. */
export const lowest = (bits) => 31 - Math.clz32(bits & -bits);

/** @type {(front: number, back: number) => number} The earliest place of a set that has some. */
export const first = (front, back) => (front ? lowest(front) : IN_FRONT + lowest(back));

/** @param {number} bits */
function ones(bits) {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** @type {(set: CardSet, front: number, back: number) => number} How many of a set are left. */
export const count = (set, front, back) => ones(set.front & front) + ones(set.back & back);

/** Adds up a number for each card of a position, eight cards at a time. */
export class Weights {
  #sums = new Int32Array(7 * 256);

  /** @param {readonly number[]} weights For each place in the deal. */
  constructor(weights) {
    for (let byte = 0; byte < 7; byte++) {
      const [from, to] = byte < 4 ? [8 * byte, IN_FRONT] : [IN_FRONT + 8 * (byte - 4), PACK.length];
      for (let bits = 1; bits < 256; bits++) {
        const at = from + lowest(bits);
        const others = this.#sums[256 * byte + (bits & (bits - 1))];
        this.#sums[256 * byte + bits] = others + (at < to ? (weights[at] ?? 0) : 0);
      }
    }
  }

  /**
   * @param {number} front
   * @param {number} back
   */
  total(front, back) {
    const sums = this.#sums;
    return (
      sums[front & 255] +
      sums[256 + ((front >>> 8) & 255)] +
      sums[512 + ((front >>> 16) & 255)] +
      sums[768 + (front >>> 24)] +
      sums[1024 + (back & 255)] +
      sums[1280 + ((back >>> 8) & 255)] +
      sums[1536 + ((back >>> 16) & 255)]
    );
  }
}
