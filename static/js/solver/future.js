/** Everything that can still happen in a position, whether or not it can be won. */

import { lowest, meets } from "./bits.js";
import { EasyGame } from "./easy-game.js";
import { Memo } from "./memo.js";
import { MOST_STEPS, PackedDeal, STEP } from "./packed.js";
import { SLICE } from "./search.js";
import { Settled } from "./settled.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Deal } from "../engine/deals.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { Budget, Work } from "./analyst.js" */

/**
 * @typedef {object} Moment Something that may come about.
 * @property {readonly Card[]} gone All these have left.
 * @property {Card} [remains] This card of the layout has not. Free kings are taken at once, so it
 *   is no king.
 */

/** Questions take turns, so each listing has tables of its own. */
const VISITED_BITS = 19;
const EASY_BITS = 16;
/** How many moments one listing looks for. */
const AT_ONCE = 30;

/** Some moments, each as a bit. */
export class Facts {
  #gone;
  #remains;

  /**
   * @param {PackedDeal} deal
   * @param {readonly Moment[]} moments
   */
  constructor(deal, moments) {
    this.all = 2 ** moments.length - 1;
    this.#gone = moments.map(({ gone }) => deal.setOf(gone));
    this.#remains = moments.map(({ remains }) => (remains ? deal.setOf([remains]) : null));
  }

  /**
   * @param {number} front
   * @param {number} back
   * @param {number} asked
   * @returns {number} Those of the facts asked about that hold in this position.
   */
  holding(front, back, asked) {
    let found = 0;
    for (let facts = asked; facts; facts &= facts - 1) {
      const at = lowest(facts);
      const remains = this.#remains[at];
      if (meets(this.#gone[at], front, back)) continue;
      if (!remains || meets(remains, front, back)) found |= 1 << at;
    }
    return found;
  }
}

export class Future {
  #packed;
  #easy;
  #steps = new Int32Array(MOST_STEPS * STEP);

  /**
   * @param {Rules} rules
   * @param {Deal} deal
   */
  constructor(rules, deal) {
    this.#packed = new PackedDeal(rules, deal);
    this.#easy = new EasyGame(this.#packed);
  }

  /**
   * The moments that no line of play comes to.
   * @template {Moment} M
   * @param {Position} position
   * @param {readonly M[]} moments
   * @param {Budget} budget
   * @returns {Work<M[] | null>} Null if the budget ran out.
   */
  *never(position, moments, budget) {
    const missed = [];
    for (const batch of inBatches(moments)) {
      const found = yield* this.#list(position, new Facts(this.#packed, batch), budget);
      if (found === null) return null;
      missed.push(...batch.filter((_, at) => !(found & (1 << at))));
    }
    return missed;
  }

  /**
   * @param {Position} position
   * @param {readonly Card[]} cards They never all leave.
   * @param {Budget} budget
   * @returns {Work<Card[] | null>} Some of them that never all leave, with none to spare.
   */
  *fewestThatNeverAllLeave(position, cards, budget) {
    let kept = [...cards];
    for (;;) {
      const smaller = kept.map((spared) => ({ gone: kept.filter((card) => card !== spared) }));
      /** @type {{ gone: Card[] }[] | null} */
      const never = yield* this.never(position, smaller, budget);
      if (!never) return null;
      if (!never.length) return kept;
      kept = never[0].gone;
    }
  }

  /**
   * The moments that would be out of reach however the stock were ordered.
   * @template {Moment} M
   * @param {Position} position
   * @param {readonly M[]} moments
   */
  neverInAnyOrder(position, moments) {
    const { front, back } = this.#packed.pack(position);
    return inBatches(moments).flatMap((batch) => {
      const facts = new Facts(this.#packed, batch);
      const found = this.#easy.reachable(front, back, facts, new Memo(EASY_BITS));
      return batch.filter((_, at) => !(found & (1 << at)));
    });
  }

  /**
   * The facts that come true in some line of play. A position is passed over only when the easy
   * game shows that nothing new can follow from it.
   * @param {Position} position
   * @param {Facts} facts
   * @param {Budget} budget
   * @returns {Work<number | null>} Null if the budget ran out.
   */
  *#list(position, facts, budget) {
    const start = this.#packed.pack(position);
    const steps = this.#steps;
    const waiting = [start.back, start.front];
    const visited = new Settled(VISITED_BITS);
    const hopes = new Memo(EASY_BITS);
    let found = 0;
    while (waiting.length) {
      const front = waiting.pop() ?? 0;
      const back = waiting.pop() ?? 0;
      found |= facts.holding(front, back, facts.all & ~found);
      if (visited.has(front, back)) continue;
      if (!(this.#easy.reachable(front, back, facts, hopes) & ~found)) continue;
      if (budget.positions <= 0) return null;
      visited.add(this.#packed, front, back);
      for (let at = this.#packed.steps(front, back, false, steps, 0) - STEP; at >= 0; at -= STEP) {
        waiting.push(steps[at + 1], steps[at]);
      }
      if (--budget.positions % SLICE === 0) yield;
    }
    return found;
  }
}

/**
 * @template T
 * @param {readonly T[]} items
 */
const inBatches = (items) =>
  Array.from({ length: Math.ceil(items.length / AT_ONCE) }, (_, batch) =>
    items.slice(batch * AT_ONCE, (batch + 1) * AT_ONCE),
  );
