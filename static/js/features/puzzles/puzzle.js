/** The puzzle on the table. It is a game that is never stored: only its result is. */

import { EngineError } from "../../engine/errors.js";
import { HINT, parseLog, UNDO } from "../../engine/history.js";
import { STOCK_SIZE } from "../../engine/position.js";
import { isOwnMistake } from "../../game/mistakes.js";
import { startOf } from "../../game/puzzle-codes.js";
import { one, setText } from "../../site/dom.js";
import { keepResult } from "../../store/puzzles.js";
import { newRecord } from "../../store/records.js";
import { attempt } from "../../table/commands.js";
import { announce, say } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";
import { puzzleGrade, puzzleName, puzzleSummary, puzzleTask } from "../../words/puzzles.js";
import { explain } from "../../words/refusals.js";
import { hinting } from "../help/hint.js";
import { judge } from "./coach.js";
import { exchangePuzzles } from "./exchange.js";

/** @import { History } from "../../engine/history.js" */
/** @import { Rung } from "../../game/puzzle-ladders.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { PuzzleResult } from "../../store/puzzles.js" */
/** @import { Parts } from "../../table/parts.js" */

export class Puzzle {
  code = "";
  /** How many moves lead to it. */
  #from = 0;
  #table;
  #solver;
  #hint;

  /**
   * @param {Parts} parts
   * @param {Solver} solver
   */
  constructor({ table, selection }, solver) {
    this.#table = table;
    this.#solver = solver;
    this.#hint = hinting(table, selection, solver, () => STOCK_SIZE);
    table.onChange(({ cause, before }) => {
      if (table.viewing) return solver.withdraw("refutation");
      this.#show();
      if (before.position === table.position) return;
      judge(table, solver, this.#from);
      if (cause === "act" && table.position.won) this.#solved();
    });
  }

  get address() {
    return `/puzzles/${this.code}/`;
  }

  /**
   * @param {string} code
   * @param {Rung | undefined} rung
   * @param {string} tried What has been played in it already.
   * @returns {boolean} False for an id that names none.
   */
  open(code, rung, tried = "") {
    const start = startOf(code);
    if (!start) return false;
    this.code = code;
    this.#from = start.moves.length;
    const log = resumed(start, tried).log.join(" ");
    const record = newRecord({ rules: start.rules.name, deal: start.deal.code, log });
    const own = isOwnMistake(this.#table.device, code);
    setText(one("#puzzle-name"), puzzleName(rung));
    setText(one("#puzzle-grade"), puzzleGrade(rung, own));
    setText(one("#deal-title"), puzzleName(rung));
    this.#table.open(record, { practice: true });
    document.title = gettext("%(title)s · King Tut solitaire", { title: puzzleName(rung) });
    if (!this.#movesMade) say(puzzleTask(own), { stays: true });
    return true;
  }

  undo() {
    if (this.#movesMade) attempt(this.#table, UNDO);
    else say(explain({ reason: "nothing-to-undo", cards: [] }));
  }

  /** By undoing, so that the log tells whether it was solved at the first try. */
  restart() {
    const table = this.#table;
    if (table.position.won) {
      const log = table.history.moves.slice(0, this.#from).join(" ");
      table.open({ ...table.record, log }, { practice: true });
    } else if (this.#movesMade) attempt(table, ...Array(this.#movesMade).fill(UNDO));
    say(gettext("The puzzle, from its start"));
  }

  async hint() {
    const table = this.#table;
    if (!table.live || (await judge(table, this.#solver, this.#from))) return;
    if (table.history.log.at(-1) !== HINT) table.act(HINT);
    this.#hint();
  }

  /** @param {PuzzleResult["outcome"]} outcome */
  keep(outcome) {
    keepResult(this.#table.device.storage, {
      id: this.code,
      outcome,
      at: new Date().toISOString(),
    });
    exchangePuzzles();
  }

  get #movesMade() {
    return this.#table.history.moves.length - this.#from;
  }

  get #tried() {
    return this.#table.history.log.slice(this.#from);
  }

  get #flawless() {
    return !this.#tried.some((action) => action === UNDO || action === HINT);
  }

  #solved() {
    this.keep(this.#flawless ? "flawless" : "solved");
    announce(`${gettext("Solved.")} ${puzzleSummary(this.#flawless)}`);
  }

  #show() {
    one("[data-action=undo]").toggleAttribute("data-idle", !this.#movesMade);
    setText(one("#puzzle-summary"), puzzleSummary(this.#flawless));
    // The moves outlast a reload, and stay out of a link that is passed on.
    history.replaceState({ tried: this.#tried.join(" ") }, "", this.address);
  }
}

/**
 * @param {History} start
 * @param {string} tried It comes from an address, so it may be no way on from the start.
 */
function resumed(start, tried) {
  try {
    const game = start.after(...parseLog(tried));
    return start.moves.every((move, at) => game.moves[at] === move) ? game : start;
  } catch (error) {
    if (error instanceof EngineError) return start;
    throw error;
  }
}
