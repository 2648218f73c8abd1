/** Positions that a search has done with. Wherever dealing on leads from one is done with too. */

import { count, ONE_TURNED, turned } from "./bits.js";
import { Memo } from "./memo.js";

/** @import { PackedDeal } from "./packed.js" */

/** An integer has a bit for each of so many points of the stock. */
const POINTS = 32;
const POINT_FIELD = (POINTS - 1) * ONE_TURNED;

/** @param {number} back */
const pointOf = (back) => 1 << (turned(back) % POINTS);

export class Settled {
  /** For some cards and recycles left, a bit for each point of the stock. */
  #points;

  /** @param {number} bits As for a `Memo`. */
  constructor(bits) {
    this.#points = new Memo(bits);
  }

  /**
   * @param {number} front
   * @param {number} back
   */
  has(front, back) {
    return Boolean(this.#points.get(front, back & ~POINT_FIELD) & pointOf(back));
  }

  /**
   * @param {PackedDeal} deal
   * @param {number} front
   * @param {number} back
   */
  add(deal, front, back) {
    const size = count(deal.talon, front, back);
    let now = back;
    while (now >= 0) {
      const run = now & ~POINT_FIELD;
      let points = this.#points.get(front, run);
      while (now >= 0 && (now & ~POINT_FIELD) === run) {
        const point = pointOf(now);
        now = points & point ? -1 : deal.dealOn(now, size);
        points |= point;
      }
      this.#points.set(front, run, points);
    }
  }

  clear() {
    this.#points.clear();
  }
}
