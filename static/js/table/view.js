/** Shows the table's state: the board, and the words around it. */

import { boardOf } from "../game/board.js";
import { every, one, setText } from "../site/dom.js";
import { afterPaint } from "../site/later.js";
import { isOn } from "../site/preferences.js";
import {
  clock,
  dealName,
  moveCount,
  promise,
  rulesTitle,
  score,
  shortestWin,
  summary,
  untimedSummary,
} from "../words/table.js";
import { showAces } from "./aces.js";
import { paint } from "./paint.js";
import { pointAt } from "./pointing.js";
import { say } from "./say.js";

/** @import { History } from "../engine/history.js" */
/** @import { Change, Step, Table } from "../game/table.js" */

const TEXTS = every("[data-text]").map((element) => ({ element, name: element.dataset.text }));

/**
 * Takes away what was said about the last position.
 * @param {Change} change
 */
export function clearWords({ cause, moved }) {
  const fresh = moved || cause === "open";
  if (fresh || cause === "pause" || cause === "view") say("");
  if (fresh || cause === "view") pointAt(null);
  if (fresh && one("#table").hasAttribute("data-ready")) one("#panels").replaceChildren();
}

/** @returns {Step} Paints what differs from the position that it painted last. */
export function showBoard() {
  /** @type {History | undefined} */
  let painted;
  return ({ table }) => {
    const shown = table.viewing ?? table.history;
    const sameCards = painted?.rules === shown.rules && painted.deal.code === shown.deal.code;
    paint(boardOf(shown, table.record.id, sameCards ? painted?.position : undefined));
    painted = shown;
  };
}

/** @param {Change} change */
export function showFrame({ table, cause }) {
  const { history, position, wayBack } = table;
  const shown = table.viewing ?? history;
  const frame = one("#table");
  showGame(table);
  // Laying out text would hold up a move's cards. A win's summary needs its score at once.
  if (cause === "act" && !position.won) afterPaint(() => showFigures(table));
  else showFigures(table);
  showAces(shown.position);
  showWin(table);
  frame.dataset.status = position.status;
  one("#way-back").toggleAttribute("hidden", !wayBack || Boolean(table.viewing));
  one("[data-action=undo]").toggleAttribute("data-idle", !history.moves.length && !wayBack);
  one("[data-action=redo]").toggleAttribute("data-idle", !history.undone.length);
}

/** @param {Table} table */
export function showWin({ history, record: { helped, par }, position, elapsedMs }) {
  if (!position.won) return;
  const { length } = history.moves;
  showText(
    "summary",
    isOn("clock") ? summary(length, elapsedMs, helped) : untimedSummary(length, helped),
  );
  showText("shortest", par ? shortestWin(length, par) : "");
}

/** @param {Table} table */
function showFigures(table) {
  const shown = table.viewing ?? table.history;
  showText("moves", moveCount(shown.moves.length));
  showText("score", score(shown.position.score));
  showClock(table);
}

/** @param {Table} table */
export const showClock = (table) => showText("clock", clock(table.elapsedMs));

/** @param {Table} table */
function showGame({ history: { rules, deal }, record, paused, viewing }) {
  showText("rules", rulesTitle(rules));
  showText("deal", dealName(deal.number, record.daily));
  showText("promise", promise(record.level, record.grade, record.random));
  const frame = one("#table");
  frame.dataset.shape = rules.shape;
  frame.toggleAttribute("data-paused", paused);
  frame.toggleAttribute("data-viewing", Boolean(viewing));
  document.body.toggleAttribute("data-daily", Boolean(record.daily));
  one("#to-rules").setAttribute("href", `/rules/${rules.name}/`);
}

/**
 * @param {string} wanted A value of `data-text`.
 * @param {string} text
 */
function showText(wanted, text) {
  for (const { element, name } of TEXTS) if (name === wanted) setText(element, text);
}
