/** Everything that the first move does not need. It loads as soon as the table is playable. */

import { addDaily } from "../features/daily/table.js";
import { celebrateWins } from "../features/effects/flourish.js";
import { soundMoves } from "../features/effects/sounds.js";
import { addHelp } from "../features/help/index.js";
import { addOffline } from "../features/offline/index.js";

/** @import { Parts } from "../table/parts.js" */

/** @param {Parts} parts */
export async function addExtras(parts) {
  celebrateWins(parts.table);
  soundMoves(parts.table);
  addOffline(parts);
  await addDaily(parts);
  await addHelp(parts);
  document.documentElement.toggleAttribute("data-loaded", true);
}
