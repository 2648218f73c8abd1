/** The puzzle on the table. It is a game that is never stored: only its try and result are. */

import { EngineError } from "../../engine/errors.js";
import { HINT, parseLog, UNDO } from "../../engine/history.js";
import { getsPast, ownMistake } from "../../game/mistakes.js";
import { startOf } from "../../game/puzzle-codes.js";
import { every, one, setText } from "../../site/dom.js";
import { keepResult, keepTry, tryAt } from "../../store/puzzles.js";
import { newRecord } from "../../store/records.js";
import { attempt, undoTo } from "../../table/commands.js";
import { announce, say } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";
import { puzzleGrade, puzzleName, puzzleSummary, puzzleTask } from "../../words/puzzles.js";
import { explain } from "../../words/refusals.js";
import { Guide } from "../guide/guide.js";
import { hinting } from "../help/hint.js";
import { exchangePuzzles } from "./exchange.js";

/** @import { History } from "../../engine/history.js" */
/** @import { Rung } from "../../game/puzzle-ladders.js" */
/** @import { Change } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { PuzzleResult } from "../../store/puzzles.js" */
/** @import { Offer } from "../../table/say.js" */
/** @import { Parts } from "../../table/parts.js" */

export class Puzzle {
  code = "";
  /** How many moves lead to it. */
  #from = 0;
  /** @type {string | undefined} The player's own losing move, until they have got past it. */
  #mistake;
  #commands;
  #table;
  #solver;
  #guide;
  #hint;

  /**
   * @param {Parts} parts
   * @param {Solver} solver
   */
  constructor({ table, selection, commands }, solver) {
    this.#commands = commands;
    this.#table = table;
    this.#solver = solver;
    const everyCard = () => table.position.rules.layout.stockSize;
    this.#hint = hinting(table, selection, solver, everyCard);
    this.#guide = new Guide(table, solver, {
      isOn: () => true,
      known: () => ({ from: this.#from, seen: everyCard() }),
      checksOpened: () => this.#movesMade > 0,
    });
  }

  /** @param {Change} change */
  follow(change) {
    const { table, cause, moved } = change;
    this.#hint.withdraw(change);
    this.#guide.follow(change);
    if (table.viewing) return this.#solver.withdraw("verdict");
    keepTry(table.device.storage, this.code, table.history.log.slice(this.#from));
    this.#show();
    if (!moved) return;
    this.#praise();
    if (cause === "act" && table.position.won) this.#solved();
  }

  get address() {
    return `/puzzles/${this.code}/`;
  }

  /**
   * @param {string} code
   * @param {Rung | undefined} rung
   * @param {{tried?: string | null, offers?: Offer[]}} how By default it is resumed as it was left.
   * @returns {boolean} False for an id that names none.
   */
  open(code, rung, { tried = null, offers = [] }) {
    const start = startOf(code);
    if (!start) return false;
    const { device } = this.#table;
    const log = resumed(start, tried || tryAt(device.storage, code).tried).log.join(" ");
    this.code = code;
    this.#from = start.moves.length;
    this.#mistake = ownMistake(device, code);
    const name = puzzleName(rung);
    for (const heading of every("#puzzle-name, #deal-title")) setText(heading, name);
    setText(one("#puzzle-grade"), puzzleGrade(rung, Boolean(this.#mistake)));
    document.title = gettext("%(title)s · King Tut solitaire", { title: name });
    history.replaceState(null, "", this.address);
    const record = newRecord({ rules: start.rules.name, deal: start.deal.code, log });
    this.#table.open(record, { practice: true });
    if (this.#table.history.log.length > this.#from) return true;
    const task = puzzleTask(start.rules, Boolean(this.#mistake));
    say(task, { offers, stays: true });
    announce(gettext("%(name)s. %(task)s", { name, task }));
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
    } else if (this.#movesMade) undoTo(table, this.#from);
    say(gettext("The puzzle, from its start"));
  }

  hint() {
    const table = this.#table;
    if (!table.live) return;
    if (table.history.log.at(-1) !== HINT) table.act(HINT);
    this.#hint.give();
  }

  /** @param {PuzzleResult["outcome"]} outcome */
  keep(outcome) {
    keepResult(this.#table.device.storage, {
      id: this.code,
      outcome,
      at: new Date().toISOString(),
    });
    return exchangePuzzles();
  }

  get #movesMade() {
    return this.#table.history.moves.length - this.#from;
  }

  get #flawless() {
    return !tryAt(this.#table.device.storage, this.code).flawed;
  }

  #solved() {
    this.keep(this.#flawless ? "flawless" : "solved");
    announce(`${gettext("Solved.")} ${puzzleSummary(this.#flawless)}`);
  }

  /** A mistake may have come early, so its puzzle does not ask for the whole rest of the game. */
  async #praise() {
    this.#solver.withdraw("verdict");
    const { history: game, live } = this.#table;
    if (!live || !this.#mistake || !getsPast(this.#mistake, game.moves.slice(this.#from))) return;
    if ((await this.#solver.ask("verdict", game).catch(() => null)) !== "winnable") return;
    this.#mistake = undefined;
    this.keep(this.#flawless ? "flawless" : "solved");
    const next = { label: gettext("Next puzzle"), run: () => this.#commands.get("new")?.() };
    say(gettext("Solved: you are past your mistake, and can still win."), { offers: [next] });
  }

  #show() {
    one("[data-action=undo]").toggleAttribute("data-idle", !this.#movesMade);
    setText(one("#puzzle-summary"), puzzleSummary(this.#flawless));
  }
}

/**
 * @param {History} start
 * @param {string} tried It may come from an address, and so be no way on from the start.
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
