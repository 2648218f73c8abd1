/** Where every card lies, and what may be played there. The twin of `games/engine/position.py`. */

import { ACES, cardValue, KING } from "./cards.js";
import { IllegalMoveError } from "./errors.js";
import { cardsOf, DRAW, RECYCLE, removing } from "./moves.js";
import { scoreOf } from "./scoring.js";

/** @import { Card } from "./cards.js" */
/** @import { Deal } from "./deals.js" */
/** @import { Refusal } from "./errors.js" */
/** @import { Move } from "./moves.js" */
/** @import { Rules } from "./rules.js" */
/** @typedef {"playing" | "stuck" | "won"} Status */

export class Position {
  /** @type {Status | undefined} Finding it deals through the stock, and it is asked for often. */
  #status;

  /**
   * @param {Rules} rules
   * @param {readonly (Card | null)[]} pyramid The slots of the layout; null where the card has gone.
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
    const { size } = rules.layout;
    return new Position(rules, deal.cards.slice(0, size), deal.cards.slice(size));
  }

  /** @returns {Card[]} The cards of the goal that have yet to go. */
  get goalLeft() {
    if (this.rules.goal === "aces") return ACES.filter((ace) => !this.removed.includes(ace));
    return this.pyramid.filter((card) => card !== null);
  }

  get cleared() {
    return this.rules.goalSize - this.goalLeft.length;
  }

  get score() {
    return scoreOf(this);
  }

  get won() {
    const { rules, pyramid, stock, waste } = this;
    if (rules.clearAll && (stock.length || waste.length || pyramid.some(Boolean))) return false;
    return rules.goal === "layout" ? !pyramid.some(Boolean) : !this.goalLeft.length;
  }

  /** @returns {Card | null} The stock's top card, where the rules turn it face up. */
  get openCard() {
    if (!this.rules.openStock) return null;
    return this.stock[0] ?? null;
  }

  /** How many of the stock's cards have been face up on the way here. They come in dealing order. */
  get seen() {
    const faceDown = this.passNumber > 1 ? 0 : this.stock.length - (this.openCard ? 1 : 0);
    return this.rules.layout.stockSize - faceDown;
  }

  /** @returns {Status} */
  get status() {
    if (this.won) return "won";
    this.#status ??= this.#removalComesUp() ? "playing" : "stuck";
    return this.#status;
  }

  /**
   * The cards that lie on a card of the layout.
   * @param {Card} card
   */
  covering(card) {
    const { covers } = this.rules.layout.slots[this.pyramid.indexOf(card)];
    return covers.flatMap((slot) => this.pyramid[slot] ?? []);
  }

  freeCards() {
    const { slots } = this.rules.layout;
    return this.pyramid.flatMap((card, slot) =>
      card && !slots[slot].covers.some((below) => this.pyramid[below]) ? card : [],
    );
  }

  /**
   * The cards that are free here, and were not in another position.
   * @param {Position} earlier
   */
  freedSince(earlier) {
    const wereFree = earlier.freeCards();
    return this.freeCards().filter((card) => !wereFree.includes(card));
  }

  atHand() {
    const cards = [...this.freeCards(), ...this.waste.slice(-1)];
    if (this.openCard) cards.push(this.openCard);
    return cards;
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
   * @returns {Refusal | null}
   */
  outOfReach(card) {
    if (this.pyramid.includes(card)) {
      const covers = this.covering(card);
      return covers.length ? { reason: "covered", cards: [card, ...covers] } : null;
    }
    if (this.waste.includes(card)) {
      return card === this.waste.at(-1) ? null : { reason: "lower-in-waste", cards: [card] };
    }
    if (this.stock.includes(card)) {
      return card === this.openCard ? null : { reason: "in-stock", cards: [card] };
    }
    return { reason: "removed", cards: [card] };
  }

  /**
   * Why a move cannot be played, or null if it can.
   * @param {Move} move
   * @returns {Refusal | null}
   */
  refusal(move) {
    if (this.won) return { reason: "already-won", cards: [] };
    if (cardsOf(move).length) return this.#refusalToRemove(move);
    if (move === this.stockMove()) return null;
    if (!this.rules.layout.stockSize) return { reason: "no-stock", cards: [] };
    if (move === DRAW) return { reason: "stock-empty", cards: [] };
    if (this.stock.length) return { reason: "stock-not-empty", cards: [] };
    return { reason: this.waste.length ? "last-pass" : "no-cards", cards: [] };
  }

  /**
   * @param {Move} move
   * @returns {Position}
   */
  after(move) {
    const refusal = this.refusal(move);
    if (refusal) throw new IllegalMoveError(refusal);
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

  /**
   * @param {Move} move
   * @returns {Refusal | null}
   */
  #refusalToRemove(move) {
    const cards = cardsOf(move);
    for (const card of cards) {
      const refusal = this.outOfReach(card);
      if (refusal && this.coverPair(card) !== move) return refusal;
    }
    const total = cards.reduce((sum, card) => sum + cardValue(card), 0);
    if (total === KING) return null;
    return { reason: cards.length === 1 ? "not-a-king" : "not-thirteen", cards };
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
