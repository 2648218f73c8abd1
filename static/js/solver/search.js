/** The exact search: is there a win within so many moves? Depth first, in fixed memory. */

import { meets } from "./bits.js";
import { EasyGame } from "./easy-game.js";
import { Memo } from "./memo.js";
import { PackedDeal, STACK, STEP } from "./packed.js";
import { NEVER } from "./rank-pairs.js";
import { Settled } from "./settled.js";

/** @import { Deal } from "../engine/deals.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { Budget, Work } from "./analyst.js" */

/** The positions that are expanded before another question may have its turn. */
export const SLICE = 5_000;
export const ANY_LENGTH = NEVER / 2;
const OUT_OF_FUEL = -1;
/** Steps are tried in order of the moves they promise. A removal takes about three, with draws. */
const MOVES_A_REMOVAL = 3;

export class Search {
  #deal;
  #easy;
  #lost;
  /** For a position, a number of moves that no win from it can beat. */
  #floors;
  #steps = new Int32Array(STACK * STEP);
  #queue = new Int32Array(STACK);
  /** @type {{ front: number, back: number, moves: number }[]} What each step of a win takes. */
  #win = [];
  /** How many more positions may be expanded. */
  #fuel = 0;
  /** Whether the length of the win matters. */
  #thrifty = false;

  /**
   * @param {Rules} rules
   * @param {Deal} deal
   * @param {number} bits The size of its tables, as for a `Memo`.
   */
  constructor(rules, deal, bits = 20) {
    this.#deal = new PackedDeal(rules, deal);
    this.#easy = new EasyGame(this.#deal);
    this.#lost = new Settled(bits);
    this.#floors = new Memo(bits + 1);
  }

  /**
   * Turn to the same layout with its stock in another order, which the easy game cannot tell apart.
   * @param {Deal} deal
   */
  reorder(deal) {
    this.#deal = new PackedDeal(this.#deal.rules, deal);
    this.#easy = this.#easy.reordered(this.#deal);
    this.#lost.clear();
    this.#floors.clear();
  }

  /**
   * Whatever a slice has proved is remembered, so the next one carries on where it stopped.
   * @param {Position} position
   * @param {number} allowance The most moves that the win may take.
   * @param {Budget} budget
   * @returns {Work<Move[] | "none" | "unknown">}
   */
  *win(position, allowance, budget) {
    const { front, back } = this.#deal.pack(position);
    for (;;) {
      const slice = Math.min(SLICE, budget.positions);
      this.#fuel = slice;
      this.#win = [];
      this.#thrifty = allowance !== ANY_LENGTH;
      const moves = this.#visit(front, back, allowance, 0);
      budget.positions -= slice - this.#fuel;
      if (moves !== OUT_OF_FUEL) return moves > allowance ? "none" : this.#line(position);
      if (!budget.positions) return "unknown";
      yield;
    }
  }

  /** @param {Position} position */
  lostInAnyOrder(position) {
    const { front, back } = this.#deal.pack(position);
    return this.#easy.removals(front, back) === NEVER;
  }

  /** @param {Position} start */
  #line(start) {
    let position = start;
    /** @type {Move[]} */
    const line = [];
    for (const { moves, ...taken } of this.#win.reverse()) {
      for (let left = moves; left > 0; left--) {
        const stockMove = left > 1 ? position.stockMove() : null;
        const move = stockMove ?? this.#deal.removal(taken);
        line.push(move);
        position = position.after(move);
      }
    }
    return line;
  }

  /**
   * @param {number} front
   * @param {number} back
   * @param {number} allowance
   * @param {number} first The first step of the stack that is not in use.
   * @returns {number} The length of a win within the allowance, or else a floor above it.
   */
  #visit(front, back, allowance, first) {
    if (!meets(this.#deal.needed, front, back)) return 0;
    if (this.#lost.has(front, back)) return NEVER;
    const known = this.#thrifty ? this.#floors.get(front, back) : 0;
    if (known > allowance) return known;
    if (this.#fuel <= 0) return OUT_OF_FUEL;
    this.#fuel--;

    const steps = this.#steps;
    const queue = this.#queue;
    const end = this.#deal.steps(front, back, this.#thrifty, steps, first * STEP) / STEP;
    let floor = NEVER;
    let queued = first;
    for (let step = first; step < end; step++) {
      const at = step * STEP;
      const removals = this.#easy.removals(steps[at], steps[at + 1]);
      const moves = steps[at + 2];
      if (moves + removals > allowance) floor = Math.min(floor, moves + removals);
      else insert(queue, first, queued++, (moves + removals * MOVES_A_REMOVAL) * STACK + step);
    }
    for (let next = first; next < queued; next++) {
      const at = (queue[next] % STACK) * STEP;
      const moves = steps[at + 2];
      const rest = this.#visit(steps[at], steps[at + 1], allowance - moves, end);
      if (rest === OUT_OF_FUEL) return rest;
      if (moves + rest <= allowance) {
        this.#win.push({ front: front ^ steps[at], back: back ^ steps[at + 1], moves });
        return moves + rest;
      }
      floor = Math.min(floor, moves + rest);
    }
    if (floor === NEVER) this.#lost.add(this.#deal, front, back);
    else this.#floors.set(front, back, floor);
    return floor;
  }
}

/**
 * Add a number to the sorted run from `first` up to `end`.
 * @param {Int32Array} queue
 * @param {number} first
 * @param {number} end
 * @param {number} number
 */
function insert(queue, first, end, number) {
  let at = end;
  for (; at > first && queue[at - 1] > number; at--) queue[at] = queue[at - 1];
  queue[at] = number;
}
