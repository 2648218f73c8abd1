/** The idea in a line that is better than the move that was played: what to leave, and what for. */

import { cardsOf } from "../engine/moves.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */

/** Every idea. Above each group is what its `cards` and its `goal` are. */
export const IDEAS = /** @type {const} */ ([
  // One of the cards taken, and the partner to keep it for.
  "pair-instead", // They can be paired at once.
  "leave-for-covered",
  "leave-for-this-pass", // Dealing on, and nothing else, brings the partner up.
  "leave-for-next-pass",
  "leave-for-later",
  // The cards taken, and a pair that has to come before them.
  "leave-until",
  "keep-the-threes", // It is a king of the waste, and three cards are drawn at a time.
  // A king of the stock or waste, and the pair that taking it brings within reach.
  "king-first",
  // None, and what dealing on let slip.
  "take-first",
  "reach-first", // Other removals have to come before it.
]);

/**
 * @typedef {object} Advice
 * @property {(typeof IDEAS)[number]} idea
 * @property {Card[]} cards
 * @property {Card[]} goal
 * @property {Move[]} stretch The line, up to the move that takes the goal.
 */
/** @typedef {{ cards: Card[], from: Position, stretch: Move[] }} Play One move of the line. */

/**
 * @param {Position} position
 * @param {Move} played
 * @param {readonly Move[]} line It wins from `position`.
 * @param {readonly Card[]} doomed What the move trapped, which the advice speaks of where it can.
 * @returns {Advice}
 */
export function advise(position, played, line, doomed = []) {
  let now = position;
  const plays = line.map((move, at) => {
    const play = { cards: cardsOf(move), from: now, stretch: line.slice(0, at + 1) };
    now = now.after(move);
    return play;
  });
  const taken = cardsOf(played);
  return taken.length ? insteadOfTaking(plays, taken, doomed) : insteadOfDealing(plays, doomed);
}

/**
 * @param {Play[]} plays
 * @param {Card[]} taken
 * @param {readonly Card[]} doomed
 * @returns {Advice}
 */
function insteadOfTaking(plays, taken, doomed) {
  const start = plays[0].from;
  const uses = plays.filter((play) => holdsAny(play, taken));
  const otherwise = uses.filter(({ cards }) => cards.some((card) => !taken.includes(card)));
  const better = otherwise.find((play) => holdsAny(play, doomed)) ?? otherwise[0];
  if (better)
    return leaveFor(start, better, better.cards.filter((card) => taken.includes(card))[0]);

  const [same] = uses;
  const before = same ? plays.slice(0, plays.indexOf(same)) : plays;
  const first = mostTelling(before, doomed);
  if (!first) {
    const advice = kingFirst(before, plays, doomed);
    if (advice) return advice;
    if (same && isPair(same)) return leaveFor(start, same, taken[0]);
  }
  const { cards, stretch } = first ?? mostTelling(plays, doomed) ?? plays[plays.length - 1];
  const idea = taken.length === 1 && start.rules.draw > 1 ? "keep-the-threes" : "leave-until";
  return { idea, cards: taken, goal: cards, stretch };
}

/**
 * @param {Position} start
 * @param {Play} play
 * @param {Card} kept
 * @returns {Advice}
 */
function leaveFor(start, { cards, from, stretch }, kept) {
  const [partner] = cards.filter((card) => card !== kept);
  const passes = from.passNumber - start.passNumber;
  const byDealing = from.removed.length === start.removed.length;
  /** @returns {Advice["idea"]} */
  function idea() {
    if (stretch.length === 1) return "pair-instead";
    if (start.atHand().includes(partner)) return "leave-for-later";
    if (start.pyramid.includes(partner)) return "leave-for-covered";
    if (!byDealing || passes > 1) return "leave-for-later";
    return passes ? "leave-for-next-pass" : "leave-for-this-pass";
  }
  return { idea: idea(), cards: [kept], goal: [partner], stretch };
}

/**
 * Removals in the layout can wait for a draw, so what it spoilt is a card of the stock or waste.
 * @param {Play[]} plays
 * @param {readonly Card[]} doomed
 * @returns {Advice}
 */
function insteadOfDealing(plays, doomed) {
  const dealing = plays.findIndex(({ cards }) => !cards.length);
  const atOnce = dealing < 0 ? plays : plays.slice(0, dealing);
  const pair = atOnce.find((play) => isPair(play) && usesTalon(play));
  const advice = pair ? null : kingFirst(atOnce, plays, doomed);
  if (advice) return advice;
  const { cards, stretch } = pair ?? atOnce.find(isPair) ?? plays[0];
  const last = stretch[stretch.length - 1];
  const independent = !plays.slice(0, stretch.length - 1).some(usesTalon);
  if (independent && plays[0].from.removals().includes(last)) {
    return { idea: "take-first", cards: [], goal: cards, stretch: [last] };
  }
  return { idea: "reach-first", cards: [], goal: cards, stretch };
}

/**
 * @param {Play[]} early The start of the line, which takes no pair from the talon.
 * @param {Play[]} plays
 * @param {readonly Card[]} doomed
 * @returns {Advice | null}
 */
function kingFirst(early, plays, doomed) {
  const king = early.find(usesTalon);
  const served = king && mostTelling(plays.slice(plays.indexOf(king)), doomed);
  if (!served) return null;
  return { idea: "king-first", cards: king.cards, goal: served.cards, stretch: served.stretch };
}

/**
 * The pair that rescues a doomed card, or else the first that the stock has to bring up.
 * @param {Play[]} plays
 * @param {readonly Card[]} doomed
 * @returns {Play | undefined}
 */
function mostTelling(plays, doomed) {
  const pairs = plays.filter(isPair);
  return pairs.find((play) => holdsAny(play, doomed)) ?? pairs.find(usesTalon) ?? pairs[0];
}

/** @param {Play} play */
const isPair = ({ cards }) => cards.length === 2;

/** @param {Play} play */
const usesTalon = ({ cards, from }) => cards.some((card) => !from.pyramid.includes(card));

/** @type {(play: Play, wanted: readonly Card[]) => boolean} */
const holdsAny = ({ cards }, wanted) => cards.some((card) => wanted.includes(card));
