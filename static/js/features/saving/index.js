/** What every page does, once it has loaded, so that nothing that was played is lost. */

import { afterPaint } from "../../site/later.js";
import { askAboutUnsent } from "./keeping.js";
import { checkAtEachVisit, checkServer } from "./resending.js";

/** @import { Change, Table } from "../../game/table.js" */

/** @param {Table} [table] One that plays whole games. */
export function safeguardGames(table) {
  askAboutUnsent((kept) => {
    if (!table?.record.startedAt) table?.open(kept);
  });
  checkAtEachVisit();
}

/**
 * Somebody may play game after game on one page, right through a restore.
 * @param {Change} change
 */
export function checkBetweenGames({ table, cause }) {
  if (cause === "open" || (cause === "act" && table.position.won)) afterPaint(checkServer);
}
