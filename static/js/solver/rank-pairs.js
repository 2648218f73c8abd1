/**
 * Each two ranks that make 13 as a game of their own, with every other card out of the way. The real
 * game is never shorter than these six games and the kings together, and is lost if one of them is.
 */

import { KING } from "../engine/cards.js";
import { BACK, count, FRONT, meets, Weights } from "./bits.js";

/** @import { PackedDeal } from "./packed.js" */

/** More moves than any win takes. */
export const NEVER = 10_000;
export const LOW_VALUES = [1, 2, 3, 4, 5, 6];

export class RankPairs {
  #deal;
  #games;
  /** @type {Weights[]} Each gives a byte for each of three rank pairs, with a bit for each card. */
  #bytes;
  /** For each rank pair and byte, the fewest removals that win its game. -1 until it is asked for. */
  #fewest = new Int16Array(256 * LOW_VALUES.length).fill(-1);

  /** @param {PackedDeal} deal */
  constructor(deal) {
    const places = [...deal.values.keys()];
    /** @param {number} value */
    const ofValue = (value) => places.filter((at) => deal.values[at] === value);
    this.#deal = deal;
    const pairs = LOW_VALUES.map((low) => [...ofValue(low), ...ofValue(KING - low)]);
    this.#games = pairs.map((eight) => gameOf(deal, eight));
    this.#bytes = [pairs.slice(0, 3).flat(), pairs.slice(3).flat()].map(
      (cards) => new Weights(places.map((at) => (cards.includes(at) ? 1 << cards.indexOf(at) : 0))),
    );
  }

  /**
   * No win takes fewer removals than this, the talon's kings aside. `NEVER` if there is no win.
   * @param {number} front
   * @param {number} back
   */
  atLeast(front, back) {
    const { layout, needed, ofValue } = this.#deal;
    const fronts = front & layout.front & needed.front;
    let removals = count(ofValue[KING], fronts, back & layout.back & needed.back);
    for (let half = 0; half < 2; half++) {
      const bytes = this.#bytes[half].total(front, back);
      for (let pair = 0; pair < 3; pair++) {
        removals += this.#solve(3 * half + pair, (bytes >>> (8 * pair)) & 255);
      }
    }
    return Math.min(removals, NEVER);
  }

  /**
   * @param {number} pair
   * @param {number} byte
   * @returns {number}
   */
  #solve(pair, byte) {
    const known = this.#fewest[256 * pair + byte];
    if (known >= 0) return known;
    const { needed, pairings } = this.#games[pair];
    let fewest = byte & needed ? NEVER : 0;
    for (const { taken, inTheWay } of pairings) {
      if ((byte & (taken | inTheWay)) !== taken) continue;
      fewest = Math.min(fewest, 1 + this.#solve(pair, byte ^ taken));
    }
    this.#fewest[256 * pair + byte] = fewest;
    return fewest;
  }
}

/**
 * One rank pair's game, in which a set of its cards is a byte.
 * @param {PackedDeal} deal
 * @param {number[]} places Of its four low cards, and then its four high ones.
 */
function gameOf({ rules: { layout, coverPairs, openStock }, needed, covers }, places) {
  /** @param {(at: number) => boolean} chosen */
  const byteOf = (chosen) => places.reduce((byte, at, bit) => byte | (+chosen(at) << bit), 0);
  const blockers = places.map((at) => covers.blockers[at] ?? []);
  const under = blockers.map((slots) => byteOf((at) => slots.includes(at)));
  const pairings = [];
  for (let low = 0; low < 4; low++) {
    for (let high = 4; high < 8; high++) {
      const upper = Math.min(places[low], places[high]);
      const lower = Math.max(places[low], places[high]);
      if (upper >= layout.size && !openStock) continue;
      const taken = (1 << low) | (1 << high);
      const inTheWay = under[low] | under[high];
      const together = coverPairs && layout.slots[upper]?.covers.includes(lower);
      if (together || !(inTheWay & taken)) pairings.push({ taken, inTheWay });
    }
  }
  return { needed: byteOf((at) => meets(needed, FRONT[at], BACK[at])), pairings };
}
