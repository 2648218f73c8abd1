/** An optional line by the waste that always says whether the game can still be won. */

import { element, one, setText } from "../../site/dom.js";
import { isOn, preferences } from "../../site/preferences.js";
import { gettext } from "../../words/gettext.js";

/** @import { Verdict } from "../../solver/analyst.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { Step, Table } from "../../game/table.js" */

const WORDS = {
  winnable: gettext("Still winnable"),
  unwinnable: gettext("No win left"),
  unknown: gettext("Cannot tell"),
  checking: gettext("Checking…"),
};

/**
 * @param {Table} table
 * @param {Solver} solver
 * @returns {Step}
 */
export function showIndicator(table, solver) {
  const line = element("p", { id: "indicator" });
  line.setAttribute("role", "status");
  one("#board").after(line);
  /** @type {Map<string, Verdict>} By the moves that lead there, in the game on the table. */
  const known = new Map();

  /** @param {readonly string[]} moves */
  async function verdictAfter(moves) {
    const { rules, deal } = table.history;
    const verdict =
      known.get(moves.join()) ?? (await solver.ask("verdict", { rules, deal, log: moves }));
    known.set(moves.join(), verdict);
    return verdict;
  }

  /** @param {keyof typeof WORDS} state */
  function show(state) {
    line.dataset.verdict = state;
    setText(line, WORDS[state]);
  }

  let refreshes = 0;
  async function refresh() {
    const mine = ++refreshes;
    const { history, record, live, practice } = table;
    solver.withdraw("verdict");
    line.toggleAttribute(
      "hidden",
      !isOn("indicator") || !live || practice || Boolean(record.daily),
    );
    if (line.hidden) return;
    show(known.get(history.moves.join()) ?? "checking");
    try {
      const verdict = await verdictAfter(history.moves);
      if (mine !== refreshes) return;
      show(verdict);
      table.noteHelp();
      // Looking one move ahead means that the line seldom has to blink.
      for (const move of history.position.legalMoves()) {
        if (mine === refreshes) await verdictAfter([...history.moves, move]);
      }
    } catch {
      if (!known.has(history.moves.join())) show("unknown");
    }
  }

  preferences.addEventListener("change", refresh);
  refresh();
  return ({ cause }) => {
    if (cause === "open") known.clear();
    refresh();
  };
}
