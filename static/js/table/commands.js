/** What the table's buttons and keys do, by the name that the form gives each. */

import { IllegalMoveError } from "../engine/errors.js";
import { REDO, UNDO } from "../engine/history.js";
import { DRAW, RECYCLE } from "../engine/moves.js";
import { gettext } from "../words/gettext.js";
import { explain } from "../words/refusals.js";
import { say } from "./say.js";

/** @import { GameRecord } from "../store/records.js" */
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
 * Start another game at once, with a way back for a finger that slipped.
 * @param {Table} table
 * @param {GameRecord} next
 * @param {string} words
 */
export function moveOn(table, next, words) {
  const { id, startedAt } = table.record;
  const worthKeeping = startedAt && !table.practice && table.position.status === "playing";
  table.moveOnTo(next);
  const run = () => {
    const old = table.device.records.get(id);
    if (old) table.moveOnTo(old);
  };
  say(words, {
    offers: worthKeeping ? [{ label: gettext("Back to the last game"), run }] : [],
    stays: false,
  });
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
    restart: () =>
      moveOn(table, dealer.restart(table.record), gettext("The same cards, dealt again")),
    async new() {
      const { rules, daily } = table.record;
      moveOn(table, await (daily ? dealer.next() : dealer.next(rules)), gettext("A new deal"));
    },
  };
  return new Map(Object.entries(commands));
}
