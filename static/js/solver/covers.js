/** Which cards of a layout are free, by table. */

import { meets, setWhere, Weights } from "./bits.js";

/** @import { Layout } from "../engine/layouts.js" */
/** @import { CardSet } from "./bits.js" */

/** @type {Map<Layout, Covers>} */
const MADE = new Map();

export class Covers {
  /** @type {CardSet[]} For each slot, the slots that lie on it. */
  #onSlot;
  /** The slots that a position's cards cover from the left, and those that they cover from the right. */
  #fronts;
  #backs;

  /** @param {Layout} layout The tables depend on nothing else, so they are made once for each. */
  static of(layout) {
    const covers = MADE.get(layout) ?? new Covers(layout);
    MADE.set(layout, covers);
    return covers;
  }

  /** @param {Layout} layout */
  constructor({ slots, size }) {
    this.layout = setWhere((at) => at < size);
    this.#onSlot = slots.map(({ covers }) => setWhere((at) => covers.includes(at)));
    /** @type {number[][]} For each slot, all those that must be empty before it is free. */
    this.blockers = [];
    for (let slot = size - 1; slot >= 0; slot--) {
      const { covers } = slots[slot];
      this.blockers[slot] = [...new Set(covers.flatMap((at) => [at, ...this.blockers[at]]))];
    }
    // No slot has two covers on one side, so adding up one side's sets unites them.
    const sides = [0, -1].map((side) =>
      slots.map((_, cover) => setWhere((at) => slots[at]?.covers.at(side) === cover)),
    );
    this.#fronts = sides.map((under) => new Weights(under.map(({ front }) => front)));
    this.#backs = sides.map((under) => new Weights(under.map(({ back }) => back)));
  }

  /**
   * @param {number} front
   * @param {number} back
   * @returns {CardSet} The cards of the layout that nothing covers.
   */
  free(front, back) {
    const laidBack = back & this.layout.back;
    return {
      front: front & this.layout.front & ~covered(this.#fronts, front, back),
      back: laidBack && laidBack & ~covered(this.#backs, front, back),
    };
  }

  /** @type {(slot: number, front: number, back: number) => boolean} */
  isCovered(slot, front, back) {
    return meets(this.#onSlot[slot], front, back);
  }
}

/** @type {(sides: Weights[], front: number, back: number) => number} */
const covered = (sides, front, back) => sides[0].total(front, back) | sides[1].total(front, back);
