/** The three ankhs of a try at a chamber. They are kept with the try, so every tab has the same. */

import { HINT } from "../../engine/history.js";
import { cardsOf } from "../../engine/moves.js";
import { one, setText } from "../../site/dom.js";
import { chamberTry, keepChamberTry } from "../../store/chamber-tries.js";
import { MOST_STARS } from "../../store/stars.js";
import { ankhsLeft } from "../../words/journey.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { ChamberTry } from "../../store/chamber-tries.js" */
/** @import { SafeStorage } from "../../store/storage.js" */

/**
 * A pair or a king is paid for once, wherever it is played. A draw or a hint is, once in a position.
 * @param {string} action
 * @param {Position} position
 */
export function priceTag(action, { removed, stock }) {
  const isRemoval = action !== HINT && cardsOf(action).length > 0;
  return isRemoval ? action : `${action} ${[...removed].sort().join("")} ${stock.length}`;
}

export class Ankhs {
  #storage;
  #code;

  /**
   * @param {SafeStorage} storage
   * @param {string} code The chamber's position.
   */
  constructor(storage, code) {
    this.#storage = storage;
    this.#code = code;
  }

  get left() {
    return Math.max(MOST_STARS - this.#try.paid.length, 0);
  }

  /** @param {string} tag */
  hasPaid(tag) {
    return this.#try.paid.includes(tag);
  }

  /** @param {string} tag */
  pay(tag) {
    this.#write({ ...this.#try, paid: [...this.#try.paid, tag] });
  }

  /** @param {string} tried The log since the chamber's start. */
  keep(tried) {
    this.#write({ ...this.#try, tried });
  }

  get #try() {
    return chamberTry(this.#storage, this.#code);
  }

  /** @param {ChamberTry} latest */
  #write(latest) {
    keepChamberTry(this.#storage, this.#code, latest.tried || latest.paid.length ? latest : null);
    one("#table").dataset.ankhs = String(this.left);
    setText(one("#ankhs-left"), ankhsLeft(this.left));
  }
}
