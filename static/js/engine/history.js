/** The log of a game, and what replaying it gives. The twin of `games/engine/history.py`. */

import { IllegalMoveError } from "./errors.js";
import { parseMove } from "./moves.js";
import { Position } from "./position.js";

/** @import { Deal } from "./deals.js" */
/** @import { Move } from "./moves.js" */
/** @import { Rules } from "./rules.js" */
/** @typedef {string} Action A move, `undo`, `redo` or `hint`. */

export const UNDO = "undo";
export const REDO = "redo";
export const HINT = "hint";

/**
 * @param {string} text
 * @returns {Action[]}
 */
export const parseLog = (text) =>
  (text.match(/\S+/g) ?? []).map((word) =>
    [UNDO, REDO, HINT].includes(word) ? word : parseMove(word),
  );

/**
 * Whether any of these changes the board, as all but a `hint` do.
 * @param {readonly Action[]} actions
 */
export const plays = (actions) => actions.some((action) => action !== HINT);

/**
 * Whether a move follows a hint.
 * @param {readonly Action[]} log
 */
export const isHelped = (log) => log.includes(HINT) && plays(log.slice(log.indexOf(HINT)));

export class History {
  /**
   * @param {Rules} rules
   * @param {Deal} deal
   * @param {readonly Action[]} log
   * @param {readonly Move[]} moves The moves still standing.
   * @param {readonly Position[]} positions The opening, then one after each standing move.
   * @param {readonly Move[]} undone The moves that redo would play, next one last.
   * @param {number} seen The most of the stock that any position has shown, undone or not.
   */
  constructor(rules, deal, log, moves, positions, undone, seen) {
    this.rules = rules;
    this.deal = deal;
    this.log = log;
    this.moves = moves;
    this.positions = positions;
    this.undone = undone;
    this.seen = seen;
  }

  /**
   * @param {Rules} rules
   * @param {Deal} deal
   * @param {readonly Action[]} log
   */
  static replay(rules, deal, log = []) {
    const opening = Position.opening(rules, deal);
    return new History(rules, deal, [], [], [opening], [], opening.seen).after(...log);
  }

  get position() {
    return this.positions[this.moves.length];
  }

  /** @param {...Action} actions */
  after(...actions) {
    const moves = [...this.moves];
    const positions = [...this.positions];
    const undone = [...this.undone];
    let { seen } = this;
    for (const action of actions) {
      const position = positions[moves.length];
      if (position.won) throw new IllegalMoveError({ reason: "already-won", cards: [] });
      if (action === UNDO) {
        const move = moves.pop();
        if (!move) throw new IllegalMoveError({ reason: "nothing-to-undo", cards: [] });
        positions.pop();
        undone.push(move);
      } else if (action !== HINT) {
        const move = action === REDO ? undone.pop() : action;
        if (!move) throw new IllegalMoveError({ reason: "nothing-to-redo", cards: [] });
        positions.push(position.after(move));
        moves.push(move);
        seen = Math.max(seen, positions[moves.length].seen);
        if (action !== REDO) undone.length = 0;
      }
    }
    const log = this.log.concat(actions);
    return new History(this.rules, this.deal, log, moves, positions, undone, seen);
  }
}
