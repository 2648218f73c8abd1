/** Answers a losing move at once, with its reason and the way back. */

import { undoTo } from "../../table/commands.js";
import { announce, say } from "../../table/say.js";
import { paragraph } from "../../words/cards.js";
import { untold } from "../../words/doom.js";
import { gettext } from "../../words/gettext.js";
import { refutation } from "../../words/puzzles.js";
import { pinTags, ring, tagsOf } from "../help/tags.js";

/** @import { Table } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { Mistake } from "../../solver/mistake.js" */

/**
 * @param {Table} table
 * @param {Solver} solver
 * @param {number} from How many moves lead to the puzzle.
 * @returns {Promise<boolean>} Whether it is lost. It never settles once a later move is judged.
 */
export async function judge(table, solver, from) {
  solver.withdraw("refutation");
  const { history } = table;
  if (history.position.won || history.moves.length === from) return false;
  const mistake = await solver.ask("refutation", history, { from }).catch(() => null);
  if (mistake) refute(table, mistake);
  return Boolean(mistake);
}

/**
 * @param {Table} table
 * @param {Mistake} mistake
 */
function refute(table, { at, doom }) {
  const since = table.history.moves.length - at;
  const words = refutation(doom, since === 1);
  const takeBack = {
    id: "take-back",
    label: gettext("Take it back"),
    run: () => undoTo(table, at),
  };
  say(words, { offers: [takeBack] });
  if (!doom) return;
  // The partners' fates are those just after the move, but a doomed card stays doomed.
  if (since === 1) pinTags(table.position, tagsOf(doom));
  else ring(doom.cards.filter((card) => table.position.pyramid.includes(card)));
  announce(paragraph([words, ...untold(doom)]));
}
