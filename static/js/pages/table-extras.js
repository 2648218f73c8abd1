/** Everything that the first move does not need. It loads as soon as the table is playable. */

import { addDaily } from "../daily/table.js";
import { addHelp } from "../help/index.js";
import { addOffline } from "../offline/index.js";
import { celebrateWins } from "./flourish.js";
import { soundMoves } from "./sounds.js";

/** @import { Parts } from "./main.js" */

/** @param {Parts} parts */
export async function addExtras(parts) {
  celebrateWins(parts.table);
  soundMoves(parts.table);
  addOffline(parts.table);
  await addDaily(parts);
  await addHelp(parts);
  document.documentElement.toggleAttribute("data-loaded", true);
}
