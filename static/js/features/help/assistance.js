/**
 * Whatever the solver tells a player goes on the record, and on a daily they are asked first.
 * Help belongs to a deal under its rules, and not to one game, since a restart has the same cards.
 */

import { HINT } from "../../engine/history.js";
import { hasHadHelp } from "../../game/help.js";
import { one, setText } from "../../site/dom.js";
import { gettext } from "../../words/gettext.js";

/** @import { Table } from "../../game/table.js" */

/**
 * @param {Table} table
 * @param {() => void} help Runs once it has been recorded, unless the player declines it.
 */
export function giveHelp(table, help, { reviewing = false } = {}) {
  const { id, daily, par, localDate, imported } = table.record;
  const give = () => {
    if (table.record.id !== id) return;
    table.noteHelp();
    if (!reviewing && table.history.log.at(-1) !== HINT) table.act(HINT);
    help();
  };
  // Help marks only later tries, and none can better the shortest ranked win.
  const isRanked = table.position.won && localDate === daily && !imported;
  const isShortest = isRanked && table.history.moves.length <= (par ?? Infinity);
  if (!daily || isShortest || hasHadHelp(table.device, table.record)) return give();
  setText(one("#consent-text"), costOfHelp(table.position.won, reviewing));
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
 * @param {boolean} won
 * @param {boolean} reviewing
 */
function costOfHelp(won, reviewing) {
  if (won) {
    return gettext(
      "This win stands. A review counts as help, so later tries will be marked “with help”, and rank after wins without it.",
    );
  }
  const cost = gettext(
    "Any win from now on will be marked “with help”, and rank after the others. A result that you already have stands.",
  );
  return reviewing ? `${gettext("A review counts as help.")} ${cost}` : cost;
}
