/** Under a casual win, points to today's daily if that is unplayed. */

import { localDate } from "../../dates.js";
import { one } from "../../site/dom.js";
import { triesHere, triesServed } from "./tries.js";

/** @import { Step, Table } from "../../game/table.js" */

/**
 * @param {Table} table
 * @returns {Step}
 */
export function offerDaily(table) {
  const offer = one("#daily-offer");
  async function consider() {
    if (!table.position.won || table.record.daily) return;
    offer.hidden = triesHere(localDate()).begun.length > 0;
    // It may have been played on another device.
    if (!offer.hidden && (await triesServed(localDate())).begun.length) offer.hidden = true;
  }
  consider();
  return ({ moved }) => moved && consider();
}
