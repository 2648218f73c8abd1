/**
 * The same deal with every stock and waste card at hand.
 *
 * What is lost in this easier game is lost in the real one, and the real one cannot be won in fewer
 * removals. It has few positions, as all that matters of the talon is how many of each rank are left.
 */

import { KING } from "../engine/cards.js";
import { BACK, count, FRONT, first, meets, Weights } from "./bits.js";
import { Memo } from "./memo.js";
import { STACK, STEP, write } from "./packed.js";
import { LOW_VALUES, NEVER, RankPairs } from "./rank-pairs.js";

/** @import { Facts } from "./future.js" */
/** @import { PackedDeal } from "./packed.js" */

/** Marks a set of facts as remembered, though it may be empty. */
const KNOWN = 2 ** 30;
/** Nothing here yields, so every game can use the one stack. */
const steps = new Int32Array(STACK * STEP);

export class EasyGame {
  #deal;
  #known;
  /** With the layout's cards in `front`, it tells this game's positions apart. */
  #key;
  #rankPairs;

  /**
   * @param {PackedDeal} deal
   * @param {Memo} known From a deal that differs only in the order of its stock, if from any.
   */
  constructor(deal, known = new Memo(18)) {
    this.#deal = deal;
    this.#known = known;
    this.#key = keyWeights(deal);
    this.#rankPairs = new RankPairs(deal);
  }

  /** @param {PackedDeal} deal The same layout, with its stock in another order. */
  reordered(deal) {
    return new EasyGame(deal, this.#known);
  }

  /**
   * The fewest removals that win, or `NEVER`.
   * @param {number} front
   * @param {number} back
   */
  removals(front, back) {
    const { talon, ofValue, rules } = this.#deal;
    const fewest = this.#fewest(front, back, 0);
    if (!rules.clearAll || fewest === NEVER) return fewest;
    return fewest + count(ofValue[KING], front & talon.front, back & talon.back);
  }

  /**
   * The facts that hold now, or after some line of play. The talon is taken to have gone.
   * @param {number} front
   * @param {number} back
   * @param {Facts} facts
   * @param {Memo} memo Of these facts alone.
   */
  reachable(front, back, facts, memo) {
    return this.#reachable(front, back, facts, memo, 0) & ~KNOWN;
  }

  /**
   * The talon's kings are not counted.
   * @param {number} front
   * @param {number} back
   * @param {number} start The first step of the stack that is not in use.
   * @returns {number}
   */
  #fewest(front, back, start) {
    const { layout, needed } = this.#deal;
    const laid = front & layout.front;
    const key = this.#key.total(front, back);
    const known = this.#known.get(laid, key);
    if (known) return known;
    const floor = this.#rankPairs.atLeast(front, back);
    if (floor === NEVER || !meets(needed, laid, back & layout.back)) return floor;
    const end = this.#list(front, back, true, start);
    let fewest = NEVER;
    for (let at = start; at < end && fewest > floor; at += STEP) {
      fewest = Math.min(fewest, 1 + this.#fewest(steps[at], steps[at + 1], end));
    }
    this.#known.set(laid, key, fewest);
    return fewest;
  }

  /**
   * @param {number} front
   * @param {number} back
   * @param {Facts} facts
   * @param {Memo} memo
   * @param {number} start
   * @returns {number}
   */
  #reachable(front, back, facts, memo, start) {
    const { layout } = this.#deal;
    const laid = front & layout.front;
    const key = this.#key.total(front, back);
    const known = memo.get(laid, key);
    if (known) return known;
    const end = this.#list(front, back, false, start);
    let found = facts.holding(laid, back & layout.back, facts.all);
    for (let at = start; at < end && found !== facts.all; at += STEP) {
      found |= this.#reachable(steps[at], steps[at + 1], facts, memo, end) & ~KNOWN;
    }
    memo.set(laid, key, found | KNOWN);
    return found;
  }

  /**
   * Write where each removal worth trying leads. Pairs within the talon can wait until the end.
   * @param {number} front
   * @param {number} back
   * @param {boolean} thrifty
   * @param {number} start
   */
  #list(front, back, thrifty, start) {
    const deal = this.#deal;
    const free = deal.covers.free(front, back);
    const king = deal.kingToTake(free, thrifty);
    if (king >= 0) return deal.takeFree(king, front, back, free, steps, start);
    let end = start;
    for (let { front: fronts, back: backs } = free; fronts | backs; ) {
      const slot = first(fronts, backs);
      fronts &= ~FRONT[slot];
      backs &= ~BACK[slot];
      end = deal.takeFree(slot, front, back, free, steps, end);
      const partners = deal.ofValue[KING - deal.values[slot]];
      const spareFront = front & partners.front & deal.talon.front;
      const spareBack = back & partners.back & deal.talon.back;
      if (!(spareFront | spareBack)) continue;
      const spare = first(spareFront, spareBack);
      end = write(
        steps,
        end,
        front ^ FRONT[slot] ^ FRONT[spare],
        back ^ BACK[slot] ^ BACK[spare],
        1,
      );
    }
    return end;
  }
}

/**
 * The layout's cards in `back` keep their bits. Above those is a digit for each low rank, which counts
 * its cards in the talon. Cards leave in pairs, so the high ranks follow.
 * @param {PackedDeal} deal
 */
function keyWeights({ rules, values, layout, talon, ofValue }) {
  const weights = Array.from(BACK, (bit) => bit & layout.back);
  let digit = layout.back + 1;
  for (const low of LOW_VALUES) {
    for (let at = rules.layout.size; at < values.length; at++) {
      if (values[at] === low) weights[at] = digit;
    }
    digit *= count(ofValue[low], talon.front, talon.back) + 1;
  }
  return new Weights(weights);
}
