/** The card that the player has picked up. Tap, drag and keys all go through it. */

import { cardValue, KING } from "../engine/cards.js";
import { tap } from "../game/taps.js";
import { every, one } from "../site/dom.js";
import { isOn } from "../site/preferences.js";
import { rankName } from "../words/cards.js";
import { gettext } from "../words/gettext.js";
import { explain } from "../words/refusals.js";
import { attempt } from "./commands.js";
import { say } from "./say.js";

/** @import { Position } from "../engine/position.js" */
/** @import { Change, Table } from "../game/table.js" */

/** Someone who is used to two taps makes the second within this time. */
const HABIT_MS = 1200;

export class Selection {
  /** @type {string | null} */
  card = null;
  #table;
  /** @type {{before: Position, at: number} | null} The last move made by one-tap pairing. */
  #lastTaken = null;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Change} change */
  follow({ cause, moved }) {
    if (moved || cause === "pause" || cause === "view") this.set(null);
  }

  /** @param {string | null} card */
  set(card) {
    this.card = card;
    for (const element of every("#board [aria-pressed]")) {
      for (const name of ["aria-pressed", "data-selected", "data-picked"]) {
        element.removeAttribute(name);
      }
    }
    if (!card) return;
    const element = one(`#card-${card}`);
    element.dataset.selected = "";
    element.setAttribute("aria-pressed", "true");
  }

  /** @param {string} card */
  tap(card, { oneTap = isOn("one_tap") && !this.#justUncovered(card) } = {}) {
    if (!this.#table.live) return;
    const { position } = this.#table;
    const { move, selected = null, refusal } = tap(position, this.card, card, oneTap);
    if (move && oneTap) this.#lastTaken = { before: position, at: performance.now() };
    this.set(selected);
    if (move) attempt(this.#table, move);
    else if (refusal) say(explain(refusal));
    else if (selected && isOn("partner")) say(partnerOf(selected), { stays: true });
    // The words of a hint stay up while the player follows it.
    else if (!document.querySelector("[data-hint]")) say("");
  }

  /**
   * A tap that was meant for the partner, which has gone already, lands on the card beneath it.
   * @param {string} card
   */
  #justUncovered(card) {
    const last = this.#lastTaken;
    return Boolean(last && performance.now() - last.at < HABIT_MS && last.before.outOfReach(card));
  }
}

/** @param {string} card */
function partnerOf(card) {
  // Translators: the partner is a rank, such as "queen" or "9".
  return gettext("Its partner is any %(partner)s", { partner: rankName(KING - cardValue(card)) });
}
