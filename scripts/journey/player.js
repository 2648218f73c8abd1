/** A simulated player in a chamber, with the guide on. */

import { cardsOf, RECYCLE } from "../../static/js/engine/moves.js";
import { oneOf, seeded } from "./chance.js";
import { keyOf } from "./guide.js";
import { considered } from "./ideas.js";

/** @import { History } from "../../static/js/engine/history.js" */
/** @import { Move } from "../../static/js/engine/moves.js" */
/** @import { Position } from "../../static/js/engine/position.js" */
/** @import { Guide } from "./guide.js" */

/** @typedef {{ learnt: number, forgets?: number }} Player `forgets` is the share of careless moves. */
/** @typedef {{ position: Position, move: Move }} Trap */
/** @typedef {{ lost: number, traps: Trap[] }} Go The ankhs that it cost, and each new catch. */

export const ANKHS = 3;
/** @type {Player} Knows the rules, and takes any removal. */
export const CARELESS = { learnt: 1 };
/** Recycles since the last removal. It may have been in mid-pass, so a whole pass takes two. */
const WHOLE_PASS = 2;

/**
 * One go, until it is won or the ankhs are gone. After a catch the player simply chooses again, and so
 * gains nothing from the guide's advice. After two passes with nothing taken, they take a hint.
 * @param {Guide} guide
 * @param {History} start
 * @param {Player} player
 * @param {number} seed
 * @returns {Go}
 */
export function play(guide, start, { learnt, forgets = 0 }, seed) {
  const chance = seeded(seed);
  const moves = [...start.moves];
  /** @type {Map<string, Trap>} */
  const traps = new Map();
  const paidFor = new Set();
  /** @type {Move[]} */
  let takenBack = [];
  let { position, seen } = start;
  let [idle, hints] = [0, 0];
  while (!position.won && paidFor.size + hints < ANKHS) {
    const ideas = chance() < forgets ? CARELESS.learnt : learnt;
    const canWait = !position.rules.passes && idle < WHOLE_PASS;
    const liked = considered(ideas, position, canWait, takenBack);
    const stuck = idle > WHOLE_PASS || (!learnt && !liked.length && !position.stockMove());
    const choices = [liked, [position.stockMove() ?? []].flat(), position.removals()]
      .map((some) => some.filter((move) => !takenBack.includes(move)))
      .find((some) => some.length);
    const move = stuck || !choices ? guide.winningMove(position) : oneOf(choices, chance);
    if (!move) throw new Error("This chamber cannot be won");
    const takes = cardsOf(move).length > 0;
    const after = position.after(move);
    const seenBefore = seen;
    seen = Math.max(seen, after.seen);
    if (guide.loses(position, move)) {
      const name = takes ? move : keyOf(position);
      if (!traps.has(name)) traps.set(name, { position, move });
      if (guide.blames(moves, position, move, seenBefore)) paidFor.add(name);
      takenBack.push(move);
      continue;
    }
    if (takes && stuck) hints++;
    idle = takes ? 0 : idle + Number(move === RECYCLE);
    position = after;
    moves.push(move);
    takenBack = [];
  }
  return { lost: paidFor.size + hints, traps: [...traps.values()] };
}

/**
 * @param {Guide} guide
 * @param {History} start
 * @param {Player} player
 * @param {number} length How many goes.
 * @param {number} firstSeed
 */
export const goes = (guide, start, player, length, firstSeed = 0) =>
  Array.from({ length }, (_, at) => play(guide, start, player, firstSeed + at));

/** @type {(some: Go[], value: (go: Go) => number | boolean) => number} */
export const mean = (some, value) =>
  some.reduce((sum, go) => sum + Number(value(go)), 0) / some.length;

/** @type {(some: Go[]) => number} */
export const ankhsLost = (some) => mean(some, (go) => go.lost);
