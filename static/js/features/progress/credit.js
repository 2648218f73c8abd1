/**
 * What a win leads with: the traps that the player avoided, here and in the games that this one is
 * a retry of. A tap shows each. That is a review, and so is help, but the count alone is not.
 */

import { earlierLogs } from "../../game/retries.js";
import { element, one } from "../../site/dom.js";
import { gettext } from "../../words/gettext.js";
import { credit } from "../../words/traps.js";

/** @import { Change, Table } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { Trap } from "../../solver/traps.js" */

export class Credit {
  /** @type {Trap[]} Those of the win on the table. */
  traps = [];
  #table;
  #solver;

  /**
   * @param {Table} table
   * @param {Solver} solver
   */
  constructor(table, solver) {
    this.#table = table;
    this.#solver = solver;
    this.#count();
  }

  /** @param {Change} change */
  follow({ moved, before }) {
    if (moved && (before.position.won || this.#table.position.won)) this.#count();
  }

  async #count() {
    const { history, record, device } = this.#table;
    this.#solver.withdraw("traps");
    this.#show(null);
    if (!history.position.won) return;
    const earlier = earlierLogs(record, (id) => device.records.get(id));
    this.#show(await this.#solver.ask("traps", history, { earlier }).catch(() => null));
  }

  /** @param {Trap[] | null} traps Null until they are known. */
  #show(traps) {
    this.traps = traps ?? [];
    const outcome = one("#outcome");
    if (!traps) {
      for (const name of ["data-traps", "data-avoided"]) outcome.removeAttribute(name);
      return one("#credit").replaceChildren();
    }
    const avoided = traps.filter((trap) => trap.avoided).length;
    Object.assign(outcome.dataset, { traps: traps.length, avoided });
    const words = element("strong", {}, credit(traps.length, avoided));
    const note = element("small", {}, gettext("Tap to see the cards that would have lost."));
    const button = element("button", { name: "do", value: "traps" }, words, " ", note);
    one("#credit").replaceChildren(traps.length ? button : words);
  }
}
