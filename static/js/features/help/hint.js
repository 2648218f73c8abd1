/** The Hint button. */

import { UNDO } from "../../engine/history.js";
import { cardsOf } from "../../engine/moves.js";
import { one } from "../../site/dom.js";
import { attempt } from "../../table/commands.js";
import { pointAt } from "../../table/pointing.js";
import { announce, say } from "../../table/say.js";
import { instruction, the } from "../../words/hints.js";
import { giveHelp } from "./assistance.js";

/** @import { Solver } from "../../solver/client.js" */
/** @import { Hint } from "../../solver/hint.js" */
/** @import { Table } from "../../game/table.js" */

/** Most hints come sooner than this, and a word that flashed before each would only distract. */
const QUIET_FOR_MS = 400;

/**
 * @param {Table} table
 * @param {Solver} solver
 * @returns {() => void} The command.
 */
export function hinting(table, solver) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let patience;

  table.onChange(({ before }) => {
    if (table.live && before.position === table.position) return;
    solver.withdraw("hint");
    clearTimeout(patience);
  });

  async function ask() {
    clearTimeout(patience);
    patience = setTimeout(() => say("Thinking…", { stays: true }), QUIET_FOR_MS);
    const hint = await solver.ask("hint", table.history).catch(() => unaided(table));
    clearTimeout(patience);
    show(table, hint);
  }

  return () => {
    if (table.live && !table.practice) giveHelp(table, ask);
  };
}

/**
 * @param {Table} table
 * @returns {Hint}
 */
const unaided = ({ position }) => ({
  verdict: "unknown",
  move: position.removals()[0] ?? null,
  text: "The search could not be loaded, so there is no telling which move wins.",
  goBackTo: null,
});

/**
 * @param {Table} table
 * @param {Hint} hint
 */
function show(table, { verdict, move, text, goBackTo }) {
  const offers =
    goBackTo === null ? [] : [{ label: "Go back", run: () => goBack(table, goBackTo) }];
  pointAt(move);
  say(text, { offers, stays: true });
  if (offers.length) one("#say-offers button").focus();
  if (!move) return;
  // The outline, for those who listen.
  if (verdict === "winnable") announce(`${instruction(move)}. ${text}`);
  else announce(`${text} You may still take ${the(...cardsOf(move))}.`);
}

/**
 * @param {Table} table
 * @param {number} moves
 */
function goBack(table, moves) {
  attempt(table, ...Array(table.history.moves.length - moves).fill(UNDO));
  say(`You are back before move ${moves + 1}, and can still win.`, { stays: true });
}
