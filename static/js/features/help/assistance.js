/** Whatever the solver tells a player goes on the record, and on a daily they are asked first. */

import { HINT } from "../../engine/history.js";
import { hasHadHelp } from "../../game/help.js";
import { one } from "../../site/dom.js";

/** @import { Table } from "../../game/table.js" */

/**
 * @param {Table} table
 * @param {() => void} help Runs once it has been recorded, unless the player declines it.
 */
export function giveHelp(table, help, { reviewing = false } = {}) {
  const { id, daily } = table.record;
  const give = () => {
    if (table.record.id !== id) return;
    table.noteHelp();
    if (!reviewing && table.history.log.at(-1) !== HINT) table.act(HINT);
    help();
  };
  if (!daily || hasHadHelp(table.device, table.record) || table.position.won) return give();
  const dialog = /** @type {HTMLDialogElement} */ (one("#consent"));
  one("#consent-given").onclick = (event) => {
    // Closed first, as the help may want the focus.
    event.preventDefault();
    dialog.close();
    give();
  };
  dialog.showModal();
}
