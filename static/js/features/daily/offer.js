/** Under a casual win, points to today's dailies if none has been played. */

import { localDate } from "../../dates.js";
import { one } from "../../site/dom.js";
import { askAbout, Day } from "./tries.js";

/** @import { Step, Table } from "../../game/table.js" */

/**
 * @param {Table} table
 * @returns {Step}
 */
export function offerDailies(table) {
  const offer = one("#daily-offer");
  async function consider() {
    if (!table.position.won || table.record.daily) return;
    offer.hidden = new Day(localDate()).results.length > 0;
    // One may have been played on another device.
    if (!offer.hidden && (await askAbout(localDate())).results.length) offer.hidden = true;
  }
  consider();
  return ({ moved }) => moved && consider();
}
