/** What the guide would say in one deal. It remembers, since simulated players ask the same often. */

import { History } from "../../static/js/engine/history.js";
import { Position } from "../../static/js/engine/position.js";
import { Analyst } from "../../static/js/solver/analyst.js";
import { explain } from "../../static/js/solver/explanation.js";
import { judgeMove, QUICK } from "../../static/js/solver/odds.js";
import { BUDGET, finish } from "../../static/js/solver/questions.js";
import { ANY_LENGTH, Search } from "../../static/js/solver/search.js";

/** @import { Deal } from "../../static/js/engine/deals.js" */
/** @import { Move } from "../../static/js/engine/moves.js" */
/** @import { Rules } from "../../static/js/engine/rules.js" */

/** Small tables are quick to make, and the builder looks at thousands of deals. */
const TABLE_BITS = 15;
/** As in `solver/catch.js`. */
const DOOM_SEARCH = 150_000;

/** The search ran out of budget. The builder then gives up the deal. */
export class TooHard extends Error {}

/** @type {(position: Position) => string} Unlimited passes are all alike. */
export const keyOf = ({ rules, pyramid, waste, stock, passNumber }) =>
  `${pyramid}/${waste}/${stock}/${rules.passes && passNumber}`;

/** @type {(position: Position, change: Partial<Rules>) => Position} */
export const underOtherRules = ({ rules, pyramid, stock, waste, removed, passNumber }, change) =>
  new Position({ ...rules, ...change }, pyramid, stock, waste, removed, passNumber);

/** @type {<T>(known: Map<string, T>, key: string, find: () => T) => T} */
function remembered(known, key, find) {
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}

export class Guide {
  #search;
  #budget;
  /** @type {Analyst | undefined} Its tables are large, and most deals never need it. */
  #analyst;
  /** @type {Map<string, Move | null>} */
  #winningMoves = new Map();
  /** @type {Map<string, string>} */
  #causes = new Map();
  /** @type {Map<string, string>} */
  #judgements = new Map();

  /**
   * @param {Rules} rules
   * @param {Deal} deal
   * @param {number} budget The positions that one search may take.
   */
  constructor(rules, deal, budget = BUDGET) {
    this.rules = rules;
    this.deal = deal;
    this.#budget = budget;
    this.#search = new Search(rules, deal, TABLE_BITS);
  }

  get analyst() {
    this.#analyst ??= new Analyst(this.rules, this.deal);
    return this.#analyst;
  }

  /**
   * @param {Position} position One that is not won.
   * @returns {Move | null} The first move of a win, if there is one.
   */
  winningMove(position) {
    const key = keyOf(position);
    if (!this.#winningMoves.has(key)) {
      const line = this.winWithin(position, ANY_LENGTH);
      if (line) this.#remember(position, line);
      else this.#winningMoves.set(key, null);
    }
    return this.#winningMoves.get(key) ?? null;
  }

  /** @type {(position: Position, move: Move) => boolean} */
  loses(position, move) {
    const after = position.after(move);
    return !after.won && !this.winningMove(after);
  }

  /**
   * @param {Position} position
   * @param {number} most The most moves that it may take.
   * @returns {Move[]} Empty if there is no win so short.
   */
  shortestWin(position, most = ANY_LENGTH) {
    const line = this.winWithin(position, most);
    if (!line) return [];
    const shorter = this.shortestWin(position, line.length - 1);
    return shorter.length ? shorter : line;
  }

  /**
   * Why a move loses, for a player who sees every card.
   * @param {Position} position
   * @param {Move} played
   */
  cause(position, played) {
    return remembered(this.#causes, keyOf(position) + played, () => {
      const doom = finish(this.analyst.doom(position.after(played), { positions: DOOM_SEARCH }));
      const move = { position, played, doom, unseen: [] };
      const explained = finish(explain(this.analyst, move, { positions: this.#budget }));
      if (!explained) throw new TooHard();
      return explained.told.cause;
    });
  }

  /**
   * Whether a losing move costs an ankh.
   * @param {readonly Move[]} moves Those before it, from the opening.
   * @param {Position} position
   * @param {Move} played
   * @param {number} seen How many cards of the stock have been seen, in draws that were taken back too.
   */
  blames(moves, position, played, seen) {
    if (seen === this.rules.layout.stockSize) return true;
    const judgement = remembered(this.#judgements, keyOf(position) + played + seen, () => {
      const before = History.replay(this.rules, this.deal, moves);
      return finish(judgeMove(before, played, seen, QUICK)).judgement;
    });
    return judgement === "mistake";
  }

  /** @type {(position: Position, most: number) => Move[] | null} */
  winWithin(position, most) {
    const line = finish(this.#search.win(position, most, { positions: this.#budget }));
    if (line === "unknown") throw new TooHard();
    return line === "none" ? null : line;
  }

  /** @type {(start: Position, line: Move[]) => void} */
  #remember(start, line) {
    let position = start;
    for (const move of line) {
      const key = keyOf(position);
      if (this.#winningMoves.has(key)) return;
      this.#winningMoves.set(key, move);
      position = position.after(move);
    }
  }
}
