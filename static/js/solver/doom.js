/** Why a lost position is lost: the cards that can never all leave, and what befalls their partners. */

import { ACES, cardValue, KING } from "../engine/cards.js";
import { cardsOf } from "../engine/moves.js";
import { leftOver } from "./leftovers.js";
import { needed, partnersOf, shortage, waitsFor, withinReach } from "./partners.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Budget, Work } from "./analyst.js" */
/** @import { Future } from "./future.js" */

export const FATES = /** @type {const} */ ([
  "gone",
  "taken", // By the losing move.
  "above", // It waits for a doomed card.
  "below", // A doomed card waits for it.
  "spent", // It has always gone by the time that the doomed card is free.
  "covered", // It is in the layout, and never free together with the doomed card.
  "buried", // The doomed card is free, and this one never comes to the top.
  "late", // It never comes to the top while the doomed card is free.
  "shared", // It lies neither over nor under one of several doomed cards.
  "apart", // The doomed card is in the stock or the waste, and the two are never at hand together.
]);

/**
 * @typedef {(typeof FATES)[number]} Fate
 * @typedef {{ card: Card, fate: Fate }} Partner
 */
/**
 * @typedef {object} Doom
 * @property {"ranks" | "blocked" | "either"} reason With `ranks`, cards of one rank outnumber the
 *   partners that they can reach. With `blocked`, a card can be freed and never removed. With
 *   `either`, two cards (rarely more) can each leave, but never both.
 * @property {Card[]} cards They can never all leave.
 * @property {Partner[]} partners
 * @property {boolean} inAnyOrder It would hold however the stock were ordered.
 * @property {true} [strandsAnAce] The goal is the aces, and these cards matter only for their sake.
 */

/**
 * @param {Future} future
 * @param {Position} position One that is lost.
 * @param {Budget} budget
 * @returns {Work<Doom | null>} Null if the budget ran out.
 */
export function* findDoom(future, position, budget) {
  const short = shortage(position);
  const doom = short ? outnumbered(position, short) : yield* searchOut(future, position, budget);
  const indirect = position.rules.goal === "aces" && !doom?.cards.some((c) => ACES.includes(c));
  return doom && indirect ? { ...doom, strandsAnAce: true } : doom;
}

/**
 * Of the cards that never leave, one waits for no other. Either it can be freed, or its two covers
 * never both leave. If every card can leave, then some cannot all do so.
 * @param {Future} future
 * @param {Position} position
 * @param {Budget} budget
 * @returns {Work<Doom | null>}
 */
function* searchOut(future, position, budget) {
  const laid = needed(position).filter((card) => position.pyramid.includes(card));
  const never = yield* future.never(position, laid.map(leaving), budget);
  if (!never) return null;
  const staying = never.map(({ card }) => card);
  if (!staying.length) return yield* notTogether(future, position, laid, budget);
  // A card that waits for one which never leaves is only a bystander.
  const stuck = staying.filter((card) => !position.covering(card).some((c) => staying.includes(c)));
  const freeings = stuck.map((card) => ({ card, gone: position.covering(card) }));
  const unfreed = yield* future.never(position, freeings, budget);
  if (!unfreed) return null;
  const freed = freeings.filter((each) => !unfreed.includes(each)).map(({ card }) => leaving(card));
  if (!freed.length) {
    const leavers = laid.filter((card) => !staying.includes(card));
    const pairs = [...ofOneRank(leavers), ...coversAtOdds(position, staying[staying.length - 1])];
    return yield* rivals(future, position, pairs, budget);
  }
  const certain = future.neverInAnyOrder(position, freed).at(-1);
  const { card } = certain ?? freed[freed.length - 1];
  return yield* blocked(future, position, card, Boolean(certain), budget);
}

/** @param {Card} card */
const leaving = (card) => ({ card, gone: [card] });

/**
 * @param {Future} future
 * @param {Position} position
 * @param {Card[]} laid The needed cards of the layout. Each can leave.
 * @param {Budget} budget
 * @returns {Work<Doom | null>}
 */
function* notTogether(future, position, laid, budget) {
  // Once these have gone, so have all that lie on them.
  const deepest = laid.filter((card) => !laid.some((c) => position.covering(c).includes(card)));
  const never =
    deepest.length > 1 ? yield* future.never(position, [{ gone: deepest }], budget) : [];
  if (!never) return null;
  if (!never.length) return yield* leftOver(future, position, budget);
  const alike = yield* rivals(future, position, ofOneRank(laid), budget);
  const cards = alike ? null : yield* future.fewestThatNeverAllLeave(position, deepest, budget);
  return cards ? yield* rivals(future, position, [cards], budget) : alike;
}

/**
 * Tell the partners that a move took from those that had gone before.
 * @param {Move} move
 * @param {Doom | null} doom Of the position after it.
 * @returns {Doom | null}
 */
export function causedBy(move, doom) {
  if (!doom) return null;
  /** @type {Partner[]} */
  const partners = doom.partners.map(({ card, fate }) => ({
    card,
    fate: cardsOf(move).includes(card) ? "taken" : fate,
  }));
  return { ...doom, partners };
}

/**
 * @param {Position} position
 * @param {Card[]} cards
 * @returns {Doom}
 */
function outnumbered(position, cards) {
  /** @type {(partner: Card) => Fate} */
  const fateOf = (partner) => {
    if (position.removed.includes(partner)) return "gone";
    if (cards.some((card) => withinReach(position, card).includes(partner))) return "shared";
    return cards.some((card) => waitsFor(position, partner, card)) ? "above" : "below";
  };
  return { reason: "ranks", cards, partners: withFates(cards[0], fateOf), inAnyOrder: true };
}

/**
 * @param {Future} future
 * @param {Position} position
 * @param {Card} card It can be freed, and never removed.
 * @param {boolean} inAnyOrder
 * @param {Budget} budget
 * @returns {Work<Doom | null>}
 */
function* blocked(future, position, card, inAnyOrder, budget) {
  const { pyramid, removed } = position;
  const gone = position.covering(card);
  const besideIt = partnersOf(card)
    .filter((partner) => pyramid.includes(partner))
    .map((remains) => ({ gone, remains }));
  const spent = yield* future.never(position, besideIt, budget);
  if (!spent) return null;
  /** @type {(partner: Card) => Fate} */
  const fateOf = (partner) => {
    if (removed.includes(partner)) return "gone";
    if (waitsFor(position, partner, card)) return "above";
    if (waitsFor(position, card, partner)) return "below";
    if (spent.some(({ remains }) => remains === partner)) return "spent";
    if (pyramid.includes(partner)) return "covered";
    if (inAnyOrder) return "spent";
    return gone.length ? "late" : "buried";
  };
  return { reason: "blocked", cards: [card], partners: withFates(card, fateOf), inAnyOrder };
}

/**
 * The first of some groups whose cards never all leave, and by choice one that owes nothing to the stock.
 * @param {Future} future
 * @param {Position} position
 * @param {Card[][]} groups Each card of each can leave.
 * @param {Budget} budget
 * @returns {Work<Doom | null>}
 */
function* rivals(future, position, groups, budget) {
  const moments = groups.map((gone) => ({ gone }));
  const apart = yield* future.never(position, moments, budget);
  if (!apart?.length) return null;
  const [certain] = future.neverInAnyOrder(position, apart);
  const cards = (certain ?? apart[0]).gone;
  const alike = cards.every((card) => cardValue(card) === cardValue(cards[0]));
  const partners = alike ? outnumbered(position, cards).partners : [];
  return { reason: "either", cards, partners, inAnyOrder: Boolean(certain) };
}

/**
 * A card's two covers, last. A king needs no partner, so a card that holds it down says more.
 * @param {Position} position
 * @param {Card} card It is never freed.
 */
function coversAtOdds(position, card) {
  const covers = position.covering(card);
  const underKings = covers.flatMap((cover, at) =>
    cardValue(cover) === KING
      ? position.covering(cover).map((below) => [covers[1 - at], below])
      : [],
  );
  return [...underKings, covers];
}

/**
 * Each two cards of the same value, which make the plainest reason, from the bottom up.
 * @param {readonly Card[]} cards In dealing order.
 */
function ofOneRank(cards) {
  const pairs = cards.map((upper, at) =>
    cards
      .slice(at + 1)
      .filter((lower) => cardValue(lower) === cardValue(upper))
      .map((lower) => [upper, lower]),
  );
  return pairs.reverse().flat();
}

/** @type {(card: Card, fateOf: (partner: Card) => Fate) => Partner[]} */
const withFates = (card, fateOf) =>
  partnersOf(card).map((partner) => ({ card: partner, fate: fateOf(partner) }));
