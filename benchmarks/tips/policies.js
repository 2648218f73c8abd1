/**
 * Each tip as a policy. None reads a card of the stock before the whole stock has been turned.
 *
 * A policy is one reading of a tip's words, followed without a slip. `lens-best` weighs every waste
 * card left in the pass, though the lens shows the effect of taking only the top one. The eager
 * player never draws past a free king, so `king-first` tests only the order of removals.
 */

import { cardValue, KING, PACK } from "../../static/js/engine/cards.js";
import { cardsOf, DRAW } from "../../static/js/engine/moves.js";
import { KING_TUT } from "../../static/js/engine/rules.js";
import { waitsFor } from "../../static/js/solver/partners.js";

/** @import { Card } from "../../static/js/engine/cards.js" */
/** @import { Move } from "../../static/js/engine/moves.js" */
/** @import { Position } from "../../static/js/engine/position.js" */
/** @import { Tip } from "./player.js" */

/** @type {(move: Move) => boolean} */
export const isKing = (move) => cardsOf(move).length === 1;

/** @type {(move: Move, position: Position) => boolean} */
export const inPyramid = (move, { pyramid }) =>
  cardsOf(move).every((card) => pyramid.includes(card));

/** @type {(move: Move, position: Position) => boolean} */
export const isPyramidPair = (move, position) => !isKing(move) && inPyramid(move, position);

/** @type {(move: Move, position: Position) => number} */
const cardsFreed = (move, position) => position.after(move).freedSince(position).length;

/** @type {(move: Move, position: Position) => number} A waste card counts as row 0. */
const depth = (move, { pyramid }) =>
  cardsOf(move).reduce(
    (sum, card) => sum + (KING_TUT.layout.slots[pyramid.indexOf(card)]?.row ?? 0),
    0,
  );

/** @type {(position: Position) => boolean} */
export const stockIsKnown = (position) => position.seen === position.rules.layout.stockSize;

/**
 * The removals that pass a test, or all of them if none does.
 * @param {Move[]} removals
 * @param {(move: Move) => boolean} test
 */
export function prefer(removals, test) {
  return removals.some(test) ? removals.filter(test) : removals;
}

/**
 * Where two pairs share a card, drop the one that scores less.
 * @param {Move[]} removals
 * @param {(move: Move) => number} score
 */
export function betterPartners(removals, score) {
  /** @type {(move: Move, rival: Move) => boolean} */
  const losesTo = (move, rival) =>
    rival !== move &&
    cardsOf(move).some((card) => cardsOf(rival).includes(card)) &&
    score(rival) > score(move);
  return removals.filter((move) => !removals.some((rival) => losesTo(move, rival)));
}

/**
 * Whether a pair takes the last partner that some other pyramid card could ever meet. A partner
 * that is neither in the pyramid nor gone must be in the stock or waste, seen or not.
 * @param {Move} move
 * @param {Position} position
 */
export function strandsACard(move, position) {
  if (isKing(move)) return false;
  const values = cardsOf(move).map(cardValue);
  const gone = [...position.removed, ...cardsOf(move)];
  const left = PACK.filter((card) => values.includes(cardValue(card)) && !gone.includes(card));
  /** @type {(card: Card) => boolean} */
  const hasPartner = (card) =>
    left.some(
      (other) =>
        cardValue(card) + cardValue(other) === KING &&
        !waitsFor(position, card, other) &&
        !waitsFor(position, other, card),
    );
  return left.some((card) => position.pyramid.includes(card) && !hasPartner(card));
}

/**
 * Which of some cards, dealt in this order, would come to the top and could be taken there.
 * @param {readonly Card[]} cards
 * @param {Position} position
 */
function playableTops(cards, position) {
  const wanted = [KING, ...position.freeCards().map((card) => KING - cardValue(card))];
  return cards
    .filter((_, at) => (at + 1) % position.rules.draw === 0 || at === cards.length - 1)
    .filter((card) => wanted.includes(cardValue(card)));
}

/** @type {(position: Position) => number} */
export const nextPassOffers = (position) =>
  playableTops([...position.waste, ...position.stock], position).length;

/**
 * The most that the next pass can offer, if one waste card is taken later in this pass.
 * @param {Position} position
 */
function bestLater(position) {
  let best = 0;
  let later = position;
  while (later.stock.length) {
    later = later.after(DRAW);
    for (const move of later.removals()) {
      if (!inPyramid(move, later)) best = Math.max(best, nextPassOffers(later.after(move)));
    }
  }
  return best;
}

/** @type {Record<string, Tip>} In the order in which a player of several applies them. */
export const TIPS = {
  /** Never take the last partner that another card can meet. */
  "save-partner": (removals, position) => removals.filter((move) => !strandsACard(move, position)),

  /** Take nothing from the waste until the whole stock has been seen. */
  "look-first": (removals, position, canWait) =>
    canWait && !stockIsKnown(position)
      ? removals.filter((move) => inPyramid(move, position))
      : removals,

  /** Leave a king on the waste for as long as there is anything else to do. */
  "keep-waste-king": (removals, position, canWait) =>
    canWait ? removals.filter((move) => !isKing(move) || inPyramid(move, position)) : removals,

  /** Leave a pair that frees no card. */
  "free-or-wait": (removals, position, canWait) =>
    canWait ? removals.filter((move) => isKing(move) || cardsFreed(move, position) > 0) : removals,

  /** Leave a pair in the pyramid for as long as there is anything else to do. */
  "keep-pyramid-pair": (removals, position, canWait) =>
    canWait ? removals.filter((move) => !isPyramidPair(move, position)) : removals,

  /** Leave a waste card if another can be taken later in this pass. */
  "take-late": (removals, position, canWait) =>
    canWait && stockIsKnown(position) && playableTops(position.stock, position).length
      ? removals.filter((move) => inPyramid(move, position))
      : removals,

  /** Take a waste card only if the next pass then brings up a card that can be taken. */
  "lens-any": (removals, position, canWait) =>
    canWait && stockIsKnown(position)
      ? removals.filter(
          (move) => inPyramid(move, position) || nextPassOffers(position.after(move)) > 0,
        )
      : removals,

  /** Of the waste cards that this pass offers, take the one that makes the best next pass. */
  "lens-best": (removals, position, canWait) => {
    if (!canWait || !stockIsKnown(position)) return removals;
    return removals.filter(
      (move) =>
        inPyramid(move, position) || nextPassOffers(position.after(move)) >= bestLater(position),
    );
  },

  /** Take a free king from the pyramid before anything else. */
  "king-first": (removals, position) =>
    prefer(removals, (move) => isKing(move) && inPyramid(move, position)),

  /** Take every pair and king in the pyramid before anything from the waste. */
  "pyramid-first": (removals, position) => prefer(removals, (move) => inPyramid(move, position)),

  /** Take from the waste before anything in the pyramid. */
  "waste-first": (removals, position) => prefer(removals, (move) => !inPyramid(move, position)),

  /** Of two partners, take the one in the pyramid. */
  "pyramid-partner": (removals, position) =>
    betterPartners(removals, (move) => Number(inPyramid(move, position))),

  /** Of two partners, take the one that frees more cards. */
  "frees-more": (removals, position) =>
    betterPartners(removals, (move) => cardsFreed(move, position)),

  /** Of two partners, take the one that lies lower in the pyramid. */
  "lower-partner": (removals, position) =>
    betterPartners(removals, (move) => depth(move, position)),
};
