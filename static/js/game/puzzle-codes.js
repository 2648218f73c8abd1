/** A puzzle's id, which spells out its position. The twin of `games/puzzles/codes.py`. */

import { parseDeal } from "../engine/deals.js";
import { EngineError } from "../engine/errors.js";
import { History } from "../engine/history.js";
import { rulesNamed } from "../engine/rules.js";

/** @import { Position } from "../engine/position.js" */

export const MOST_MOVES = 200;
const SHAPE = /^([a-z0-9-]{1,32})-([0-9A-Za-z]{1,104})-([0-9a-z]{1,100})[0-9a-z]{2}$/;
const BASE = 36;

/** @param {Position} position */
const choicesIn = (position) => position.legalMoves().sort();

/** @param {History} start */
export function codeOf({ rules, deal, moves, positions }) {
  const number = moves.reduceRight((later, move, at) => {
    const choices = choicesIn(positions[at]);
    return later * BigInt(choices.length) + BigInt(choices.indexOf(move) + 1);
  }, 0n);
  const text = `${rules.name}-${deal.code}-${number.toString(BASE)}`;
  const check = [...text].reduce((sum, letter, at) => sum + (at + 1) * letter.charCodeAt(0), 0);
  return text + (check % BASE ** 2).toString(BASE).padStart(2, "0");
}

/**
 * @param {string} code
 * @returns {History | null} The moves that lead to it. Null if it is mistyped or cut short.
 */
export function startOf(code) {
  const [, rules, deal, path] = SHAPE.exec(code) ?? [];
  let start = path ? opening(rules, deal) : null;
  if (!start) return null;
  let number = [...path].reduce(
    (sum, digit) => sum * BigInt(BASE) + BigInt(parseInt(digit, BASE)),
    0n,
  );
  while (number && start.moves.length < MOST_MOVES) {
    const choices = choicesIn(start.position);
    if (!choices.length) break;
    start = start.after(choices[Number((number - 1n) % BigInt(choices.length))]);
    number = (number - 1n) / BigInt(choices.length);
  }
  return codeOf(start) === code && !start.position.won ? start : null;
}

/**
 * @param {string} rules
 * @param {string} deal
 */
function opening(rules, deal) {
  try {
    return History.replay(rulesNamed(rules), parseDeal(deal));
  } catch (error) {
    if (error instanceof EngineError) return null;
    throw error;
  }
}
