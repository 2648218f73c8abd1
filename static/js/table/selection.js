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

/** @import { Change, Table } from "../game/table.js" */

export class Selection {
  /** @type {string | null} */
  card = null;
  #table;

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
  tap(card, { oneTap = isOn("one_tap") } = {}) {
    if (!this.#table.live) return;
    const { move, selected = null, refusal } = tap(this.#table.position, this.card, card, oneTap);
    this.set(selected);
    if (move) attempt(this.#table, move);
    else if (refusal) say(explain(refusal));
    else if (selected && isOn("partner")) say(partnerOf(selected), { stays: true });
    // The words of a hint stay up while the player follows it.
    else if (!document.querySelector("[data-hint]")) say("");
  }
}

/** @param {string} card */
function partnerOf(card) {
  // Translators: the partner is a rank, such as "queen" or "9".
  return gettext("Its partner is any %(partner)s", { partner: rankName(KING - cardValue(card)) });
}
