/** A newcomer's one line, with the offer of the lesson. Both stay until the first move. */

import { KEYS } from "../store/keys.js";
import { gettext } from "../words/gettext.js";
import { rest } from "./say.js";

/** @import { Table } from "../game/table.js" */

/**
 * @param {Table} table
 * @param {() => void} startLesson
 */
export function welcome(table, startLesson) {
  const { storage, records } = table.device;
  const known = document.documentElement.dataset.player;
  if (known || storage.read(KEYS.lesson) || records.all().some((game) => game.startedAt)) return;
  const lesson = { id: "lesson-offer", label: gettext("Learn in a minute"), run: startLesson };
  rest(gettext("Pyramid solitaire: pair cards that make 13."), [lesson]);
  table.addEventListener("change", function leave() {
    if (!table.history.moves.length && !table.practice) return;
    table.removeEventListener("change", leave);
    rest("");
  });
}
