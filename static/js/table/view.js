/** Shows the table's state: the board, the words around it, the address bar and the focus. */

import { HINT } from "../engine/history.js";
import { linkTo } from "../game/addresses.js";
import { boardOf } from "../game/board.js";
import { whyStuck } from "../game/dead-end.js";
import { describe, rowCleared } from "../game/speech.js";
import { every, one, setText } from "../site/dom.js";
import { isOn } from "../site/preferences.js";
import { paragraph } from "../words/cards.js";
import { gettext, pgettext } from "../words/gettext.js";
import { clock, dealName, moveCount, promise, rulesTitle, score, summary } from "../words/table.js";
import { illustrate } from "./chips.js";
import { keepFocus } from "./focus.js";
import { paint } from "./paint.js";
import { pointAt } from "./pointing.js";
import { announce, say } from "./say.js";

/** @import { Position } from "../engine/position.js" */
/** @import { Change, Table } from "../game/table.js" */

/** @param {Table} table */
export function show(table) {
  let front = document.querySelector("link[rel=canonical]") ? table.record.id : "";
  table.onChange((change) => {
    const { cause, before } = change;
    const had = document.activeElement;
    const moved = cause === "open" || before.position !== table.position;
    if (moved || cause === "pause" || cause === "view") say("");
    if (moved || cause === "view") pointAt(null);
    if (moved && one("#table").hasAttribute("data-ready")) one("#panels").replaceChildren();

    paint(one("#board"), boardOf(table.viewing ?? table.history, table.record.id));
    showFrame(table);
    // A game's own address, and its title, stand until a move is made there.
    const left = Boolean(front) && (table.record.id !== front || table.record.startedAt !== null);
    if (left) front = "";
    if (left || (!front && (cause === "open" || cause === "facts"))) showAddress(table);

    speak(table, change);

    // Last, since moving the focus forces a layout.
    keepFocus(table, had, table.position.freedSince(before.position));
  });
  table.addEventListener("second", () => showTexts({ clock: clock(table.elapsedMs) }));
}

/** @param {Table} table */
function showFrame(table) {
  const { history, record, elapsedMs } = table;
  const shown = table.viewing ?? history;
  showTexts({
    rules: rulesTitle(history.rules),
    deal: dealName(history.deal.number, record.daily),
    promise: promise(record.level, record.random),
    moves: moveCount(shown.moves.length),
    score: score(shown.position.score),
    clock: clock(elapsedMs),
    summary: summary(history.moves.length, elapsedMs, record.par, record.helped),
  });
  const frame = one("#table");
  frame.dataset.status = table.position.status;
  const stuck = frame.dataset.status === "stuck";
  if (stuck) illustrate(one("#dead-end"), whyStuck(table.position));
  document
    .querySelector("#outcome [value=review]")
    ?.classList.toggle("primary", stuck && !record.daily);
  frame.toggleAttribute("data-paused", table.paused);
  frame.toggleAttribute("data-viewing", Boolean(table.viewing));
  one(".stage").toggleAttribute("data-open-stock", history.rules.openStock);
  document.body.toggleAttribute("data-daily", Boolean(record.daily));
  one("#way-back").toggleAttribute("hidden", !table.wayBack || Boolean(table.viewing));
  one("[data-action=undo]").toggleAttribute("data-idle", !history.moves.length);
  one("[data-action=redo]").toggleAttribute("data-idle", !history.undone.length);
}

/** @param {Record<string, string>} texts */
function showTexts(texts) {
  for (const element of every("[data-text]")) {
    const text = texts[element.dataset.text ?? ""];
    if (text !== undefined) setText(element, text);
  }
}

/** @param {Table} table */
function showAddress({ record, history: game, practice }) {
  if (practice) return;
  history.replaceState(null, "", linkTo(record));
  const values = { deal: dealName(game.deal.number, record.daily), rules: rulesTitle(game.rules) };
  // Translators: the page's title, as in "Deal 1, Pyramid · King Tut solitaire".
  document.title = gettext("%(deal)s, %(rules)s · King Tut solitaire", values);
}

/**
 * @param {Table} table
 * @param {Change} change
 */
function speak(table, { cause, before, actions }) {
  const action = actions.at(-1);
  if (cause === "pause")
    announce(
      table.paused
        ? pgettext("state of the game", "Paused")
        : pgettext("state of the game", "Playing"),
    );
  if (!action || action === HINT) return;
  const after = table.history;
  const scoring = isOn("score") && !table.practice;
  announce(() =>
    paragraph([
      ...describe(before, after, action),
      ...(scoring ? rowCleared(before.position, after.position) : []),
      ...ending(after.position),
    ]),
  );
}

/** @param {Position} position */
function ending(position) {
  if (position.won) return [winInWords()];
  if (position.status === "playing") return [];
  return [gettext("No pair can come up any more."), whyStuck(position)];
}

/** What the summary of a win shows. */
export function winInWords() {
  const score = isOn("score") ? ", #outcome .points" : "";
  const lines = every(`#highlights, #outcome [data-text=summary]${score}`);
  return [gettext("You won."), ...lines.flatMap(({ textContent }) => textContent || [])].join(" ");
}
