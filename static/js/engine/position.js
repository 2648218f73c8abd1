/** Where every card lies, and what may be played there. The twin of `games/engine/position.py`. */

import { cardName, cardValue, KING } from "./cards.js";
import { IllegalMoveError } from "./errors.js";
import { cardsOf, DRAW, RECYCLE, removing } from "./moves.js";
import { COVERING, SLOTS } from "./triangle.js";

/** @import { Card } from "./cards.js" */
/** @import { Deal } from "./deals.js" */
/** @import { Move } from "./moves.js" */
/** @import { Rules } from "./rules.js" */
/** @typedef {"playing" | "stuck" | "won"} Status */

export class Position {
  /**
   * @param {Rules} rules
   * @param {readonly (Card | null)[]} pyramid The 28 slots; null where the card has gone.
   * @param {readonly Card[]} stock Top card first.
   * @param {readonly Card[]} waste Top card last.
   * @param {readonly Card[]} removed In the order in which they left.
   * @param {number} passNumber
   */
  constructor(rules, pyramid, stock, waste = [], removed = [], passNumber = 1) {
    this.rules = rules;
    this.pyramid = pyramid;
    this.stock = stock;
    this.waste = waste;
    this.removed = removed;
    this.passNumber = passNumber;
  }

  /**
   * @param {Rules} rules
   * @param {Deal} deal
   */
  static opening(rules, deal) {
    return new Position(rules, deal.cards.slice(0, SLOTS), deal.cards.slice(SLOTS));
  }

  get cleared() {
    return this.pyramid.filter((card) => !card).length;
  }

  get won() {
    return !this.pyramid[0] && !(this.rules.clearAll && this.stock.length + this.waste.length > 0);
  }

  /** @returns {Status} */
  get status() {
    if (this.won) return "won";
    return this.#removalComesUp() ? "playing" : "stuck";
  }

  /**
   * The cards that lie on a triangle card.
   * @param {Card} card
   */
  covering(card) {
    return COVERING[this.pyramid.indexOf(card)].flatMap((slot) => this.pyramid[slot] ?? []);
  }

  freeCards() {
    return this.pyramid.flatMap((card, slot) =>
      card && !COVERING[slot].some((below) => this.pyramid[below]) ? card : [],
    );
  }

  atHand() {
    const onShow = this.stock.slice(0, Number(this.rules.openStock));
    return [...this.freeCards(), ...this.waste.slice(-1), ...onShow];
  }

  /**
   * The move that takes a covered card together with the one free card on it.
   * @param {Card} card
   */
  coverPair(card) {
    if (!this.rules.coverPairs || !this.pyramid.includes(card)) return null;
    const [cover, another] = this.covering(card);
    if (!cover || another || cardValue(cover) + cardValue(card) !== KING) return null;
    return this.covering(cover).length ? null : removing(card, cover);
  }

  /** @returns {Move[]} Every king and pair that can be taken now. */
  removals() {
    const hand = this.atHand();
    const pairs = hand.flatMap((a, at) =>
      hand
        .slice(at + 1)
        .filter((b) => cardValue(a) + cardValue(b) === KING)
        .map((b) => removing(a, b)),
    );
    const coverPairs = this.pyramid.flatMap((card) => (card && this.coverPair(card)) ?? []);
    return [...hand.filter((card) => cardValue(card) === KING), ...pairs, ...coverPairs];
  }

  /** @returns {Move | null} What a tap on the stock does, if anything. */
  stockMove() {
    if (this.stock.length) return DRAW;
    return this.waste.length && this.passNumber !== this.rules.passes ? RECYCLE : null;
  }

  legalMoves() {
    return this.won ? [] : this.removals().concat(this.stockMove() ?? []);
  }

  /**
   * Why a card is not at hand, or null if it is.
   * @param {Card} card
   */
  outOfReach(card) {
    if (this.pyramid.includes(card)) {
      const covers = this.covering(card).map(cardName).join(" and the ");
      return covers ? `The ${cardName(card)} is still covered by the ${covers}` : null;
    }
    if (this.waste.includes(card)) {
      return card === this.waste.at(-1) ? null : "Only the top card of the waste can be played";
    }
    if (this.stock.includes(card)) {
      const onShow = this.rules.openStock && card === this.stock[0];
      return onShow ? null : `The ${cardName(card)} is still in the stock`;
    }
    return `The ${cardName(card)} has already been removed`;
  }

  /**
   * Why a move cannot be played, or null if it can.
   * @param {Move} move
   */
  objection(move) {
    if (this.won) return "The game is already won";
    if (cardsOf(move).length) return this.#objectionToRemoving(move);
    if (move === this.stockMove()) return null;
    if (move === DRAW) return "The stock is empty";
    if (this.stock.length) return "The stock still has cards to draw";
    return this.waste.length ? "That was the last pass" : "The stock and the waste are empty";
  }

  /**
   * @param {Move} move
   * @returns {Position}
   */
  after(move) {
    const reason = this.objection(move);
    if (reason) throw new IllegalMoveError(reason);
    const { rules, pyramid, stock, waste, removed, passNumber } = this;
    if (move === RECYCLE) return new Position(rules, pyramid, waste, [], removed, passNumber + 1);
    if (move === DRAW) {
      const turned = waste.concat(stock.slice(0, rules.draw));
      return new Position(rules, pyramid, stock.slice(rules.draw), turned, removed, passNumber);
    }
    const cards = cardsOf(move);
    return new Position(
      rules,
      pyramid.map((card) => (card && cards.includes(card) ? null : card)),
      stock.filter((card) => !cards.includes(card)),
      waste.filter((card) => !cards.includes(card)),
      removed.concat(cards),
      passNumber,
    );
  }

  /** @param {Move} move */
  #objectionToRemoving(move) {
    const cards = cardsOf(move);
    for (const card of cards) {
      const reason = this.outOfReach(card);
      if (reason && this.coverPair(card) !== move) return reason;
    }
    const [low, high = 0] = cards.map(cardValue);
    if (low + high === KING) return null;
    return high ? `${low} and ${high} make ${low + high}, not 13` : "Only a king leaves alone";
  }

  /** The rest of this pass and one whole fresh pass decide it: later passes repeat the last. */
  #removalComesUp() {
    /** @type {Position} */
    let position = this;
    while (!position.removals().length) {
      const move = position.stockMove();
      if (!move || (move === RECYCLE && position.passNumber > this.passNumber)) return false;
      position = position.after(move);
    }
    return true;
  }
}
