/**
 * The win that hints follow. It takes a king or a pair whenever one is safe, as a player expects,
 * and among such wins it is the shortest that could be found.
 */

/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Analyst, Budget, Work } from "./analyst.js" */

/** Choices weighed for one question. After so many, the first safe removal is taken. */
const MOST_CHOICES = 300;
const MOST_KEPT = 20_000;

/** @param {Position} position */
const fingerprint = ({ pyramid, waste, stock, passNumber, rules }) =>
  [pyramid, waste, stock, rules.passes ? passNumber : 0].join("/");

export class HintLines {
  #analyst;
  /** @type {Map<string, Move[]>} Kept so that a hint asked for twice does not change its mind. */
  #lines = new Map();

  /** @param {Analyst} analyst */
  constructor(analyst) {
    this.#analyst = analyst;
  }

  /**
   * @param {Position} position
   * @param {Budget} budget
   * @returns {Work<Move[] | "none" | "unknown">}
   */
  *line(position, budget) {
    if (this.#lines.size > MOST_KEPT) this.#lines.clear();
    const known = this.#lines.get(fingerprint(position));
    if (known) return known;
    const anyWin = yield* this.#analyst.solve(position, budget, { positions: 0 });
    if (typeof anyWin === "string") return anyWin;
    if (!position.rules.hasPar) return anyWin.line;
    return (yield* this.#shortest(position, budget, { left: MOST_CHOICES })) ?? anyWin.line;
  }

  /**
   * Each removal takes cards away, and dealing on must come to a safe one, so this ends.
   * @param {Position} position One that can be won.
   * @param {Budget} budget
   * @param {{ left: number }} choices
   * @returns {Work<Move[] | null>} Null if the budget ran out.
   */
  *#shortest(position, budget, choices) {
    if (position.won) return [];
    const key = fingerprint(position);
    const known = this.#lines.get(key);
    if (known) return known;
    const moves = yield* this.#allowed(position, budget);
    /** @type {Move[] | null} */
    let best = null;
    for (const move of moves) {
      if (best && choices.left-- <= 0) break;
      /** @type {Move[] | null} */
      const rest = yield* this.#shortest(position.after(move), budget, choices);
      if (rest && (!best || rest.length + 1 < best.length)) best = [move, ...rest];
    }
    if (best) this.#lines.set(key, best);
    return best;
  }

  /**
   * @param {Position} position
   * @param {Budget} budget
   * @returns {Work<Move[]>}
   */
  *#allowed(position, budget) {
    const removals = position.removals();
    const king = removals.find((move) => position.pyramid.includes(move));
    if (king) return [king];
    const safe = [];
    for (const move of removals) {
      if ((yield* this.#analyst.verdict(position.after(move), budget)) === "winnable")
        safe.push(move);
    }
    const dealing = position.stockMove();
    return safe.length || !dealing || !budget.positions ? safe : [dealing];
  }
}
