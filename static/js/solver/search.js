/** The exact search: is there a win within so many moves? Depth first, in fixed memory. */

import { TURNED_FIELD, turned } from "./bits.js";
import { EasyGame, NEVER } from "./easy-game.js";
import { Memo } from "./memo.js";
import { PackedDeal, STEP } from "./packed.js";

/** @import { Deal } from "../engine/deals.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Rules } from "../engine/rules.js" */

export const ANY_LENGTH = NEVER / 2;
const OUT_OF_FUEL = -1;
/** Room for 28 removals in a row, each chosen from more steps than a position can offer. */
const STACK = 28 * 256;
/** Steps are tried in order of the moves they promise. A removal takes about three, with draws. */
const MOVES_A_REMOVAL = 3;

export class Search {
  #deal;
  #easy;
  /** For some cards and recycles left, a bit for each point of the stock at which they are lost. */
  #lost = new Memo(20);
  /** For a position, a number of moves that no win from it can beat. */
  #floors = new Memo(21);
  #steps = new Int32Array(STACK * STEP);
  #queue = new Int32Array(STACK);
  /** @type {{ triangle: number, talon: number, moves: number }[]} What each step of a win takes. */
  #win = [];
  /** How many more positions may be expanded. */
  fuel = 0;

  /**
   * @param {Rules} rules
   * @param {Deal} deal
   */
  constructor(rules, deal) {
    this.#deal = new PackedDeal(rules, deal);
    this.#easy = new EasyGame(this.#deal);
  }

  /**
   * Whatever a run has proved is remembered, so one that ran out of fuel is resumed by asking again.
   * @param {Position} position
   * @param {number} allowance The most moves that the win may take.
   * @returns {Move[] | "none" | "unknown"}
   */
  run(position, allowance) {
    const { triangle, talon } = this.#deal.pack(position);
    this.#win = [];
    const moves = this.#visit(triangle, talon, allowance, 0);
    if (moves === OUT_OF_FUEL) return "unknown";
    return moves > allowance ? "none" : this.#line(position);
  }

  /** @param {Position} start */
  #line(start) {
    let position = start;
    /** @type {Move[]} */
    const line = [];
    for (const { triangle, talon, moves } of this.#win.reverse()) {
      for (let left = moves; left > 0; left--) {
        const stockMove = left > 1 ? position.stockMove() : null;
        const move = stockMove ?? this.#deal.removal(triangle, talon);
        line.push(move);
        position = position.after(move);
      }
    }
    return line;
  }

  /**
   * @param {number} triangle
   * @param {number} talon
   * @param {number} allowance
   * @param {number} first The first step of the stack that is not in use.
   * @returns {number} The length of a win within the allowance, or else a floor above it.
   */
  #visit(triangle, talon, allowance, first) {
    if (this.#deal.won(triangle, talon)) return 0;
    if (this.#lost.get(triangle, talon & ~TURNED_FIELD) & (1 << turned(talon))) return NEVER;
    const known = this.#floors.get(triangle, talon);
    if (known > allowance) return known;
    if (this.fuel <= 0) return OUT_OF_FUEL;
    this.fuel--;

    const steps = this.#steps;
    const queue = this.#queue;
    const end = this.#deal.steps(triangle, talon, steps, first * STEP) / STEP;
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
        this.#win.push({ triangle: triangle ^ steps[at], talon: talon ^ steps[at + 1], moves });
        return moves + rest;
      }
      floor = Math.min(floor, moves + rest);
    }
    if (floor === NEVER) this.#markLost(triangle, talon);
    else this.#floors.set(triangle, talon, floor);
    return floor;
  }

  /**
   * Wherever dealing on leads from a lost position is lost too.
   * @param {number} triangle
   * @param {number} talon
   */
  #markLost(triangle, talon) {
    let now = talon;
    while (now >= 0) {
      const pass = now & ~TURNED_FIELD;
      let points = this.#lost.get(triangle, pass);
      while (now >= 0 && (now & ~TURNED_FIELD) === pass) {
        const point = 1 << turned(now);
        now = points & point ? -1 : this.#deal.dealOn(now);
        points |= point;
      }
      this.#lost.set(triangle, pass, points);
    }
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
