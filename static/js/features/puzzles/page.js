/** The table as the pages of puzzles and chambers have it: with no game, no clock and no review. */

import { KING_TUT } from "../../engine/rules.js";
import { one } from "../../site/dom.js";
import { newRecord } from "../../store/records.js";
import { buildParts } from "../../table/parts.js";
import { celebrateWin } from "../effects/flourish.js";
import { soundMove } from "../effects/sounds.js";
import { clearOldTags } from "../help/tags.js";
import { addLanguage } from "../language/index.js";
import { register } from "../offline/register.js";
import { safeguardGames } from "../saving/index.js";

/** @import { Solver } from "../../solver/client.js" */
/** @import { Table } from "../../game/table.js" */

/** @param {URL} url */
export function buildTable(url) {
  const placeholder = newRecord({ rules: KING_TUT.name, deal: "1" });
  const parts = buildParts(placeholder, url);
  parts.table.open(placeholder, { practice: true });
  parts.steps.push(clearOldTags, celebrateWin, soundMove);
  parts.commands.delete("pause");
  addLanguage();
  return parts;
}

/**
 * Until something is laid on it, the cards are hidden and nothing can be played.
 * @param {Table} table
 */
export function clearTable(table) {
  table.view(table.history);
  document.body.toggleAttribute("data-empty", true);
}

/** @param {Solver} solver */
export async function finishLoading(solver) {
  // Reading a style first settles the cards where they are, so that they do not slide into place.
  getComputedStyle(one("#board .card")).transform;
  one("#table").toggleAttribute("data-ready", true);
  safeguardGames();
  register();
  await solver.loaded;
  document.documentElement.toggleAttribute("data-loaded", true);
}
