/** A win to set against a losing move. It opens with moves that one short clause can name. */

import { cardsOf, RECYCLE } from "../engine/moves.js";
import { dealingOn } from "./dealing.js";
import { partnersOf } from "./partners.js";
import { hiddenIn } from "./threes.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Analyst, Budget, Work } from "./analyst.js" */

/** Spent on shortening the line, so that it gets to its point. */
const POLISH = 10_000;

/**
 * @param {Analyst} analyst
 * @param {Position} position One that can be won.
 * @param {Move} played It loses.
 * @param {readonly Card[]} doomed The cards that it strands.
 * @param {Budget} budget
 * @returns {Work<{ opening: Move[], line: Move[] } | null>} The opening is one move, or else draws
 *   and then a pair. Null if the budget ran out.
 */
export function* betterLine(analyst, position, played, doomed, budget) {
  for (const opening of openings(position, played, doomed)) {
    const there = opening.reduce((now, move) => now.after(move), position);
    const rest = yield* analyst.solve(there, budget, { positions: POLISH });
    if (typeof rest !== "string") return { opening, line: [...opening, ...rest.line] };
  }
  return null;
}

/**
 * The most telling come first: a pair for a doomed card, one with a card that the move hides, or another
 * partner for a card that it took.
 * @param {Position} position
 * @param {Move} played
 * @param {readonly Card[]} doomed
 * @returns {Move[][]}
 */
function openings(position, played, doomed) {
  const pairs = pairsByDrawing(position).filter(
    (moves) => moves[0] !== played && moves.at(-1) !== played,
  );
  const using = (/** @type {readonly Card[]} */ cards) =>
    pairs.filter((moves) => cardsOf(moves[moves.length - 1]).some((card) => cards.includes(card)));
  // A partner that was taken is the plainer reason, and a hidden card would only distract from it.
  const takesAPartner = doomed.flatMap(partnersOf).some((card) => cardsOf(played).includes(card));
  const hidden = using(takesAPartner ? [] : hiddenIn(position, position.after(played))).filter(
    (moves) => moves.includes(RECYCLE),
  );
  const telling = [...using(doomed), ...hidden, ...using(cardsOf(played))];
  const others = position.legalMoves().filter((move) => move !== played);
  return [
    ...telling.filter((moves) => moves.length === 1),
    ...telling.filter((moves) => moves.length > 1),
    ...others.sort((a, b) => rank(position, a) - rank(position, b)).map((move) => [move]),
  ];
}

/**
 * Each pair that drawing alone brings up, with the moves to the first time that it does.
 * @param {Position} start
 */
function pairsByDrawing(start) {
  /** @type {Map<Move, Move[]>} */
  const found = new Map();
  for (const { position, moves } of dealingOn(start)) {
    for (const move of position.removals()) {
      if (cardsOf(move).length === 2 && !found.has(move)) found.set(move, [...moves, move]);
    }
  }
  return [...found.values()];
}

/**
 * A move within the layout could as well have waited, and a free king always could, so they say least.
 * @param {Position} position
 * @param {Move} move
 */
function rank({ pyramid }, move) {
  const cards = cardsOf(move);
  if (!cards.length) return 0;
  if (cards.some((card) => !pyramid.includes(card))) return 1;
  return cards.length === 2 ? 2 : 3;
}
