/** One deal under one rule set, in the integers that the search works on (see `bits.js`). */

import { cardValue, KING } from "../engine/cards.js";
import { removing } from "../engine/moves.js";
import { Position } from "../engine/position.js";
import {
  BACK,
  FRONT,
  first,
  IN_FRONT,
  lowest,
  meets,
  ONE_RECYCLE,
  ONE_TURNED,
  setWhere,
  TURNED_FIELD,
  turned,
} from "./bits.js";
import { Covers } from "./covers.js";
import { needed } from "./partners.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Deal } from "../engine/deals.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { CardSet } from "./bits.js" */

/** A step is written as the position after it, then the moves that it takes. */
export const STEP = 3;
/** More than a position can offer. */
export const MOST_STEPS = 256;
/** Room for the steps of 28 removals in a row. */
export const STACK = 28 * MOST_STEPS;

export class PackedDeal {
  #cards;
  #order = new Int32Array(FRONT.length);
  /** @type {CardSet[]} For each slot, the earlier slots that make 13 with it. */
  #earlierPartners;

  /**
   * @param {Rules} rules
   * @param {Deal} deal
   */
  constructor(rules, deal) {
    const { slots, size } = rules.layout;
    const values = Int32Array.from(deal.cards, cardValue);
    this.rules = rules;
    this.values = values;
    this.#cards = deal.cards;
    this.covers = Covers.of(rules.layout);
    this.layout = this.covers.layout;
    this.talon = setWhere((at) => at >= size);
    this.needed = this.setOf(needed(Position.opening(rules, deal)));
    /** For each value, its cards. */
    this.ofValue = Array.from({ length: KING + 1 }, (_, value) =>
      setWhere((at) => values[at] === value),
    );
    this.#earlierPartners = slots.map((_, slot) =>
      setWhere((at) => at < slot && values[at] + values[slot] === KING),
    );
  }

  /** @param {readonly Card[]} cards */
  setOf(cards) {
    return setWhere((at) => cards.includes(this.#cards[at]));
  }

  /** @param {Position} position */
  pack({ removed, waste, passNumber }) {
    const { front, back } = setWhere((at) => !removed.includes(this.#cards[at]));
    const recycles = this.rules.passes ? this.rules.passes - passNumber : 0;
    return { front, back: back + waste.length * ONE_TURNED + recycles * ONE_RECYCLE };
  }

  /** @param {CardSet} taken The move that takes these cards. */
  removal(taken) {
    return removing(...this.#cards.filter((_, at) => meets(taken, FRONT[at], BACK[at])));
  }

  /**
   * @param {number} back
   * @param {number} size How many cards the talon has left.
   * @returns {number} `back` after a draw or a recycle, or -1 if neither can be played.
   */
  dealOn(back, size) {
    const left = size - turned(back);
    if (left) return back + Math.min(left, this.rules.draw) * ONE_TURNED;
    if (!size) return -1;
    if (!this.rules.passes) return back & ~TURNED_FIELD;
    return back < ONE_RECYCLE ? -1 : (back & ~TURNED_FIELD) - ONE_RECYCLE;
  }

  /**
   * A free king that is best taken at once, or -1. Nothing can need a king, so taking it can only
   * cost a move, and only if it might have stayed.
   * @param {CardSet} free
   * @param {boolean} thrifty Whether moves count.
   */
  kingToTake(free, thrifty) {
    const kings = this.ofValue[KING];
    const front = free.front & kings.front & (thrifty ? this.needed.front : -1);
    const back = free.back & kings.back & (thrifty ? this.needed.back : -1);
    return front | back ? first(front, back) : -1;
  }

  /**
   * Write the steps that take a free card by itself, or with an earlier card of the layout.
   * @param {number} slot
   * @param {number} front
   * @param {number} back
   * @param {CardSet} free
   * @param {Int32Array} steps
   * @param {number} start
   */
  takeFree(slot, front, back, free, steps, start) {
    const frontAfter = front ^ FRONT[slot];
    const backAfter = back ^ BACK[slot];
    if (this.values[slot] === KING) return write(steps, start, frontAfter, backAfter, 1);
    const partners = this.#earlierPartners[slot];
    const { coverPairs } = this.rules;
    let fronts = partners.front & (coverPairs ? front : free.front);
    let backs = partners.back & (coverPairs ? back : free.back);
    let end = start;
    while (fronts | backs) {
      const other = first(fronts, backs);
      fronts &= ~FRONT[other];
      backs &= ~BACK[other];
      if (this.covers.isCovered(other, frontAfter, backAfter)) continue;
      end = write(steps, end, frontAfter ^ FRONT[other], backAfter ^ BACK[other], 1);
    }
    return end;
  }

  /**
   * Write down every step worth trying. A step deals on to some point and then removes, so each
   * takes cards away and the search cannot go round in circles.
   * @param {number} front
   * @param {number} back
   * @param {boolean} thrifty Whether moves count.
   * @param {Int32Array} steps
   * @param {number} start Where to write the first.
   * @returns {number} The end of what was written.
   */
  steps(front, back, thrifty, steps, start) {
    const free = this.covers.free(front, back);
    const king = this.kingToTake(free, thrifty);
    if (king >= 0) return this.takeFree(king, front, back, free, steps, start);
    const { coverPairs } = this.rules;
    let end = start;
    // A bit for each value that could leave with one of the free cards so far, or alone.
    let wanted = 1 << KING;
    for (let fronts = free.front, backs = free.back; fronts | backs; ) {
      const slot = first(fronts, backs);
      const value = this.values[slot];
      fronts &= ~FRONT[slot];
      backs &= ~BACK[slot];
      if (coverPairs || wanted & (1 << value)) {
        end = this.takeFree(slot, front, back, free, steps, end);
      }
      wanted |= 1 << (KING - value);
    }
    return this.#talonSteps(front, back, free, wanted, steps, end);
  }

  /**
   * @param {number} front
   * @param {number} back
   * @param {CardSet} free
   * @param {number} wanted A bit for each value that can leave.
   * @param {Int32Array} steps
   * @param {number} start
   */
  #talonSteps(front, back, free, wanted, steps, start) {
    const { values } = this;
    const order = this.#order;
    const size = this.#listTalon(front, back);
    let end = start;
    // Coming to a point again, later and with fewer passes left, can be no better. The next pass
    // falls in with this one where this one began, or else at its end.
    const { draw, openStock } = this.rules;
    const repeatsFrom = turned(back) % draw ? size : turned(back);
    let recycled = false;
    for (let now = back, moves = 1; now >= 0; now = this.dealOn(now, size), moves++) {
      const point = turned(now);
      if (moves > 1 && point === 0) recycled = true;
      if (recycled && point >= repeatsFrom) break;
      const waste = point ? order[point - 1] : -1;
      const stock = openStock && point < size ? order[point] : -1;
      if (waste >= 0 && wanted & (1 << values[waste])) {
        end = this.#take(waste, front, now - ONE_TURNED, free, moves, steps, end);
      }
      if (stock < 0) continue;
      if (wanted & (1 << values[stock]))
        end = this.#take(stock, front, now, free, moves, steps, end);
      if (waste >= 0 && values[waste] + values[stock] === KING) {
        const backAfter = (now - ONE_TURNED) ^ BACK[waste] ^ BACK[stock];
        end = write(steps, end, front ^ FRONT[waste] ^ FRONT[stock], backAfter, moves);
      }
    }
    return end;
  }

  /**
   * Put the talon's cards in `#order`, and return how many there are.
   * @param {number} front
   * @param {number} back
   */
  #listTalon(front, back) {
    let size = 0;
    for (let cards = front & this.talon.front; cards; cards &= cards - 1) {
      this.#order[size++] = lowest(cards);
    }
    for (let cards = back & this.talon.back; cards; cards &= cards - 1) {
      this.#order[size++] = IN_FRONT + lowest(cards);
    }
    return size;
  }

  /**
   * Write the steps that take one talon card, alone or with a free card.
   * @param {number} card
   * @param {number} front
   * @param {number} back
   * @param {CardSet} free
   * @param {number} moves
   * @param {Int32Array} steps
   * @param {number} start
   */
  #take(card, front, back, free, moves, steps, start) {
    const value = this.values[card];
    const frontAfter = front ^ FRONT[card];
    const backAfter = back ^ BACK[card];
    if (value === KING) return write(steps, start, frontAfter, backAfter, moves);
    const partners = this.ofValue[KING - value];
    let end = start;
    for (let others = free.front & partners.front; others; others &= others - 1) {
      end = write(steps, end, frontAfter ^ (others & -others), backAfter, moves);
    }
    for (let others = free.back & partners.back; others; others &= others - 1) {
      end = write(steps, end, frontAfter, backAfter ^ (others & -others), moves);
    }
    return end;
  }
}

/**
 * @param {Int32Array} steps
 * @param {number} at
 * @param {number} front
 * @param {number} back
 * @param {number} moves
 */
export function write(steps, at, front, back, moves) {
  steps[at] = front;
  steps[at + 1] = back;
  steps[at + 2] = moves;
  return at + STEP;
}
