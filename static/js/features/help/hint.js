/** The Hint button. */

import { one } from "../../site/dom.js";
import { undoTo } from "../../table/commands.js";
import { pointAt } from "../../table/pointing.js";
import { announce, say } from "../../table/say.js";
import { paragraph } from "../../words/cards.js";
import { gettext, pgettext } from "../../words/gettext.js";
import { explainHint, instruction, mayStillTake } from "../../words/hints.js";
import { ring } from "./tags.js";

/** @import { Solver } from "../../solver/client.js" */
/** @import { Hint } from "../../solver/hint.js" */
/** @import { Known } from "../../solver/questions.js" */
/** @import { Selection } from "../../table/selection.js" */
/** @import { Step, Table } from "../../game/table.js" */
/** @import { Words } from "../../words/cards.js" */
/** @typedef {{move: string | null, words: Words}} Shown */

/** Most hints come sooner than this, and a word that flashed before each would only distract. */
const QUIET_FOR_MS = 400;
const NO_SEARCH = gettext(
  "The search could not be loaded, so there is no telling which move wins.",
);

/**
 * @param {Table} table
 * @param {Selection} selection
 * @param {Solver} solver
 * @param {() => Known} known
 * @returns {{give: () => Promise<Shown>, withdraw: Step}}
 */
export function hinting(table, selection, solver, known) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let patience;
  const button = one("[data-action=hint]");

  /** @type {Step} */
  const withdraw = ({ moved }) => {
    if (table.live && !moved) return;
    solver.withdraw("hint");
    stopThinking();
  };

  function stopThinking() {
    clearTimeout(patience);
    button.removeAttribute("aria-busy");
  }

  async function give() {
    clearTimeout(patience);
    button.setAttribute("aria-busy", "true");
    patience = setTimeout(() => say(gettext("Thinking…"), { stays: true }), QUIET_FOR_MS);
    const { history } = table;
    const hint = await solver.ask("hint", history, known()).catch(() => null);
    stopThinking();
    // A card that was still held would pair with the first outlined card to be tapped.
    selection.set(null);
    const words = hint ? explainHint(hint.why, history.rules) : NO_SEARCH;
    const shown = hint ?? withoutSearch(table);
    ring(hint?.why.doom?.cards ?? []);
    show(table, shown, words, known().from);
    return { move: shown.move, words };
  }

  return { give, withdraw };
}

/** @type {(table: Table) => Omit<Hint, "why">} */
const withoutSearch = ({ position }) => ({
  verdict: "unknown",
  move: position.removals()[0] ?? null,
  goBackTo: null,
});

/**
 * @param {Table} table
 * @param {Omit<Hint, "why">} hint
 * @param {Words} words
 * @param {number} from The moves that lead to a puzzle, which its player does not count.
 */
function show(table, { verdict, move, goBackTo }, words, from = 0) {
  const offers =
    goBackTo === null
      ? []
      : [
          {
            label: pgettext("undo to the last winnable position", "Go back"),
            run: () => goBack(table, goBackTo, from),
          },
        ];
  pointAt(move);
  say(words, { offers, stays: true });
  if (offers.length) one("#say-offers button").focus();
  if (!move) return;
  // The outline, for those who listen.
  if (verdict === "winnable") announce(paragraph([instruction(move), words]));
  else announce(paragraph([words, mayStillTake(move)]));
}

/**
 * @param {Table} table
 * @param {number} moves
 * @param {number} from
 */
function goBack(table, moves, from) {
  undoTo(table, from + moves);
  const words = gettext("You are back before move %(number)d, and can still win.", {
    number: moves + 1,
  });
  say(words, { stays: true });
}
