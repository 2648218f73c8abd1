/** Whatever the solver tells a player goes on the record, and on a daily they are asked first. */

import { localDate } from "../../dates.js";
import { HINT } from "../../engine/history.js";
import { records } from "../../site/device.js";
import { one } from "../../site/dom.js";
import { helped } from "../../store/marks.js";

/** @import { GameRecord } from "../../store/records.js" */
/** @import { Table } from "../../game/table.js" */

/**
 * A win is closed, so help with one counts only against later tries at its deal. So does the review
 * of a settled daily: a new action there would make an old loss the latest result.
 * @param {Table} table
 */
export function noteHelp(table, reviewing = false) {
  const { history, record } = table;
  if (history.position.won || (reviewing && isSettledDaily(record))) {
    helped.add(record.rules, record.deal);
  } else if (history.log.at(-1) !== HINT) table.act(HINT);
}

/**
 * @param {Table} table
 * @param {() => void} help Runs once it has been recorded, unless the player declines it.
 */
export function giveHelp(table, help, { reviewing = false } = {}) {
  const { id, daily, rules, deal } = table.record;
  const give = () => {
    if (table.record.id !== id) return;
    noteHelp(table, reviewing);
    help();
  };
  const marked = table.history.assisted || helped.has(rules, deal);
  if (!daily || marked || table.position.won) return give();
  const dialog = /** @type {HTMLDialogElement} */ (one("#consent"));
  one("#consent-given").onclick = (event) => {
    // Closed first, as the help may want the focus.
    event.preventDefault();
    dialog.close();
    give();
  };
  dialog.showModal();
}

/**
 * Past, or won at another try: help can no longer change its ranking.
 * @param {GameRecord} record
 */
function isSettledDaily({ daily }) {
  if (!daily) return false;
  const won = records.all().some((game) => game.daily === daily && game.status === "won");
  return won || daily < localDate();
}
