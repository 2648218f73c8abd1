/** Under a casual win, points to today's dailies if none has been played. */

import { localDate } from "../../dates.js";
import { one } from "../../site/dom.js";
import { playedHere, wasPlayedElsewhere } from "./tries.js";

/** @import { Step, Table } from "../../game/table.js" */

/**
 * @param {Table} table
 * @returns {Step}
 */
export function offerDailies(table) {
  const offer = one("#daily-offer");
  async function consider() {
    if (!table.position.won || table.record.daily) return;
    offer.hidden = playedHere(localDate()).length > 0;
    if (!offer.hidden && (await wasPlayedElsewhere(localDate()))) offer.hidden = true;
  }
  consider();
  return ({ moved }) => moved && consider();
}
