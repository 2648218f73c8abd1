/** Help during play: hints, the indicator, the stock lens, par and the lesson. */

import { seenInOtherTries } from "../../game/seen.js";
import { giveHelp } from "./assistance.js";
import { showBuriedCard } from "./dead-end.js";
import { hinting } from "./hint.js";
import { showIndicator } from "./indicator.js";
import { showLens } from "./lens.js";
import { offerLens } from "./lens-offer.js";
import { Lesson } from "./lesson.js";
import { findPar } from "./par.js";
import { clearTagsOnChange } from "./tags.js";

/** @import { Solver } from "../../solver/client.js" */
/** @import { Parts } from "../../table/parts.js" */

/**
 * @param {Parts} parts
 * @param {Solver} solver
 */
export function addHelp({ table, dealer, selection, commands, url }, solver) {
  const lesson = new Lesson(table, dealer);
  const hint = hinting(table, selection, solver, () =>
    seenInOtherTries(table.device, table.record),
  );
  commands.set("hint", () => {
    if (table.live && !table.practice) giveHelp(table, hint);
  });
  clearTagsOnChange(table);
  showBuriedCard(table);
  offerLens(table, dealer, solver);
  showIndicator(table, solver);
  showLens(table, lesson);
  findPar(table, solver);
  commands.set("lesson", () => lesson.start());
  if (url.searchParams.has("lesson")) lesson.start(Number(url.searchParams.get("played")));
}
