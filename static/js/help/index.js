/** Help for the player. */

import { HINT } from "../engine/history.js";
import { attempt } from "../table/commands.js";
import { pointAt } from "../table/pointing.js";

/** @import { Parts } from "../table/main.js" */

/** @param {Parts} parts */
export async function addHelp({ table, commands }) {
  commands.set("hint", () => {
    if (!table.live || table.position.status !== "playing") return;
    attempt(table, HINT);
    pointAt(table.position.legalMoves()[0]);
  });
}
