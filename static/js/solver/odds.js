/** Whether a losing move was the player's fault, judged only by the cards that they had seen. */

import { LAST_NUMBER, numberedDeal } from "../engine/deals.js";
import { History } from "../engine/history.js";
import { ANY_LENGTH, Search } from "./search.js";

/** @import { Deal } from "../engine/deals.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Work } from "./analyst.js" */

/**
 * @typedef {object} Odds The share of the stock's orders that can be won, with perfect play.
 * @property {number} played After the move that was made.
 * @property {number} best After the best move on offer.
 */
/** @typedef {{ judgement: "mistake" | "gamble" | "luck", odds: Odds | null }} Judgement */

/**
 * @typedef {object} Effort
 * @property {number} orders How many to try.
 * @property {number} fewest Fewer solved than this say too little to judge by.
 * @property {number} positions For them all.
 * @property {number} oneOrder An order that takes more is left out, so that it cannot hold up the rest.
 * @property {number} tableBits The tables are cleared for each order, so they are no larger than it needs.
 */

/** @type {Effort} For the review. */
export const THOROUGH = {
  orders: 100,
  fewest: 20,
  positions: 1_500_000,
  oneOrder: 150_000,
  tableBits: 18,
};
/** @type {Effort} For the guide, while the player waits. */
export const QUICK = { orders: 16, fewest: 8, positions: 45_000, oneOrder: 15_000, tableBits: 15 };

/** A move that is more than this many points worse than the best is a gamble. */
const MARGIN = 10;

/**
 * @param {History} before The game up to the move.
 * @param {Move} played It lost, and another move would not have.
 * @param {number} seen How many cards of the stock the player had seen.
 * @param {Effort} effort
 * @returns {Work<Judgement>}
 */
export function* judgeMove({ rules, deal, moves, position }, played, seen, effort) {
  if (seen >= rules.layout.stockSize) return { judgement: "mistake", odds: null };
  const search = new Search(rules, deal, effort.tableBits);
  if (search.lostInAnyOrder(position.after(played))) return { judgement: "mistake", odds: null };
  const offered = position.legalMoves();
  const wins = offered.map(() => 0);
  let [orders, left] = [0, effort.positions];
  for (let order = 1; order <= effort.orders && left > 0; order++) {
    const other = reshuffled(deal, rules.layout.size + seen, order);
    const there = History.replay(rules, other, moves).position;
    search.reorder(other);
    const share = { positions: effort.oneOrder };
    const results = [];
    for (const move of offered)
      results.push(yield* search.win(there.after(move), ANY_LENGTH, share));
    left -= effort.oneOrder - share.positions;
    if (results.includes("unknown")) continue;
    orders++;
    for (const [at, result] of results.entries()) wins[at] += Number(result !== "none");
    yield;
  }
  if (orders < effort.fewest) return { judgement: "luck", odds: null };
  const percent = (/** @type {number} */ count) => Math.round((100 * count) / orders);
  const odds = { played: percent(wins[offered.indexOf(played)]), best: percent(Math.max(...wins)) };
  if (odds.best - odds.played <= MARGIN) return { judgement: "luck", odds };
  return { judgement: odds.played ? "gamble" : "mistake", odds };
}

/**
 * The unseen cards in the order that a numbered deal has them, which owes nothing to their real one.
 * @param {Deal} deal
 * @param {number} seen How many of its first cards stay where they are.
 * @param {number} order
 * @returns {Deal}
 */
function reshuffled(deal, seen, order) {
  const known = deal.cards.slice(0, seen);
  // Neighbouring numbers give deals that begin alike, so these are spread over the whole range.
  const { cards: shuffled } = numberedDeal((order * order * 2_654_435) % LAST_NUMBER);
  const cards = known.concat(shuffled.filter((card) => !known.includes(card)));
  return { code: cards.join(""), number: null, cards };
}
