/**
 * How often "take every pair in the pyramid first" throws away a winnable deal, and why.
 *
 *     node benchmarks/tips/pairs-first.js [--rules king-tut] [--first 1] [--deals 2000]
 *
 * The player takes a random pair in the pyramid whenever there is one. The solver makes every other
 * move, so only such a pair can lose the game. The solver does not steer round the pairs that the
 * habit will force, so these are this player's losses, and not deals that the habit can never win.
 */

import { cardsOf } from "../../static/js/engine/moves.js";
import { Position } from "../../static/js/engine/position.js";
import { Analyst } from "../../static/js/solver/analyst.js";
import { BUDGET, finish } from "../../static/js/solver/questions.js";
import { readOptions } from "./options.js";
import { choose } from "./player.js";
import { isPyramidPair, strandsACard } from "./policies.js";

/** @import { Deal } from "../../static/js/engine/deals.js" */
/** @import { Move } from "../../static/js/engine/moves.js" */

const { rules, deals } = readOptions(2_000);

/**
 * @param {Analyst} analyst
 * @param {Position} position
 * @returns {Move[] | null}
 */
function winningLine(analyst, position) {
  const found = finish(analyst.solve(position, { positions: BUDGET }, { positions: 10_000 }));
  if (found === "unknown") throw new Error("The solver ran out of its budget");
  return found === "none" ? null : found.line;
}

/**
 * Whether a position could be won if every card of the stock came up, as often as wanted.
 * @param {Deal} deal
 * @param {Position} position
 */
function winnableWithWholeStock(deal, { pyramid, waste, stock, removed }) {
  const easy = { ...rules, draw: 1, passes: 0 };
  const position = new Position(easy, pyramid, [...waste, ...stock], [], removed);
  return winningLine(new Analyst(easy, deal), position) !== null;
}

/**
 * @param {Deal} deal
 * @param {Position} position
 * @param {Move} pair
 */
function whyItLoses(deal, position, pair) {
  if (strandsACard(pair, position)) return "lost: took the last partner of a card";
  return winnableWithWholeStock(deal, position.after(pair))
    ? "lost: the stock no longer brings up what is needed"
    : "lost: left too few partners in another way";
}

/**
 * Whether a line pairs one of a pair's cards with a card of the stock or waste instead.
 * @param {Move[]} line
 * @param {Position} position
 * @param {Move} pair
 */
const spendsOnWaste = (line, position, pair) =>
  line.some(
    (move) =>
      !isPyramidPair(move, position) && cardsOf(move).some((card) => cardsOf(pair).includes(card)),
  );

/**
 * @param {Deal} deal
 * @returns {string[]} Each heading under which the deal is counted.
 */
function outcome(deal) {
  const analyst = new Analyst(rules, deal);
  let position = Position.opening(rules, deal);
  let line = winningLine(analyst, position);
  if (!line) return [];
  while (!position.won) {
    const pairs = position.removals().filter((move) => isPyramidPair(move, position));
    /** @type {Move} */
    const move = pairs.length ? choose(pairs, deal, position) : line[0];
    const rest = winningLine(analyst, position.after(move));
    if (!rest) {
      const headings = ["lost", whyItLoses(deal, position, move)];
      if (spendsOnWaste(line, position, move)) headings.push("lost, needed for a waste card");
      return headings;
    }
    line = rest;
    position = position.after(move);
  }
  return ["won"];
}

const outcomes = deals.map(outcome).filter((result) => result.length);
console.log(`${rules.name}, deals ${deals[0].number} to ${deals.at(-1)?.number}`);
console.log(`winnable: ${outcomes.length}`);
for (const kind of [...new Set(outcomes.flat())].sort()) {
  const count = outcomes.filter((result) => result.includes(kind)).length;
  const share = count / outcomes.length;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / outcomes.length);
  console.log(`${kind}: ${count}, ${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`);
}
