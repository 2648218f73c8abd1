/** What the table's buttons and keys do, by the name that the form gives each. */

import { IllegalMoveError } from "../engine/errors.js";
import { REDO, UNDO } from "../engine/history.js";
import { DRAW, RECYCLE } from "../engine/moves.js";
import { one } from "../site/dom.js";
import { gettext } from "../words/gettext.js";
import { explain } from "../words/refusals.js";
import { announce, say } from "./say.js";

/** @import { Dealer } from "../game/dealer.js" */
/** @import { Table } from "../game/table.js" */

/**
 * Play actions for the player, or say why not.
 * @param {Table} table
 * @param {string[]} actions
 */
export function attempt(table, ...actions) {
  if (!table.live) return;
  try {
    table.act(...actions);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    say(explain(error.problem));
  }
}

/**
 * @param {Table} table
 * @param {Dealer} dealer
 * @returns {Map<string, () => void | Promise<void>>} Help adds `hint` and `review`.
 */
export function commandsFor(table, dealer) {
  /** @type {Record<string, () => void | Promise<void>>} */
  const commands = {
    stock: () => attempt(table, table.position.stock.length ? DRAW : RECYCLE),
    undo: () => attempt(table, UNDO),
    redo: () => attempt(table, REDO),
    pause: () => table.pause(!table.paused),
    restart() {
      table.replaceWith(dealer.restart(table.record));
      say(gettext("The same cards, dealt again"));
    },
    async new() {
      const { rules, daily } = table.record;
      table.replaceWith(await (daily ? dealer.next() : dealer.next(rules)));
      say(gettext("A new deal"));
    },
    back() {
      one("#stock").focus();
      table.goBack();
      announce(gettext("Your last game is back."));
    },
  };
  return new Map(Object.entries(commands));
}
