/** The puzzle on the table. It is a game that is never stored: only its try and result are. */

import { History, REDO } from "../../engine/history.js";
import { getsPast, ownMistake } from "../../game/mistakes.js";
import { startOf } from "../../game/puzzle-codes.js";
import { every, one, setText } from "../../site/dom.js";
import { keepResult, keepTry, tryAt } from "../../store/puzzles.js";
import { attempt, undoTo } from "../../table/commands.js";
import { announce, say } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";
import { puzzleName, puzzleOrigin, puzzleSummary, puzzleTask } from "../../words/puzzles.js";
import { exchangeResults } from "./exchange.js";
import { Exercise } from "./exercise.js";

/** @import { Rung } from "../../game/puzzle-ladders.js" */
/** @import { Change } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { PuzzleResult } from "../../store/puzzles.js" */
/** @import { Offer } from "../../table/say.js" */
/** @import { Parts } from "../../table/parts.js" */

export class Puzzle {
  code = "";
  /** @type {string | undefined} The player's own losing move, until they have got past it. */
  #mistake;
  #commands;
  #table;
  #solver;
  #exercise;

  /**
   * @param {Parts} parts
   * @param {Solver} solver
   */
  constructor(parts, solver) {
    this.#commands = parts.commands;
    this.#table = parts.table;
    this.#solver = solver;
    this.#exercise = new Exercise(parts, solver);
  }

  /** @param {Change} change */
  follow(change) {
    const { table, cause, moved } = change;
    this.#exercise.follow(change);
    if (table.viewing) return this.#solver.withdraw("verdict");
    keepTry(table.device.storage, this.code, this.#exercise.tried);
    setText(one("#puzzle-summary"), puzzleSummary(this.#flawless));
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
    this.code = code;
    this.#mistake = ownMistake(device, code);
    const name = puzzleName(rung);
    for (const heading of every("#puzzle-name, #deal-title")) setText(heading, name);
    setText(one("#puzzle-origin"), puzzleOrigin(Boolean(this.#mistake)));
    document.title = gettext("%(title)s · King Tut solitaire", { title: name });
    history.replaceState(null, "", this.address);
    this.#exercise.lay(start, { tried: tried || tryAt(device.storage, code).tried });
    if (this.#exercise.tried.length) return true;
    const task = puzzleTask(start.rules, Boolean(this.#mistake));
    say(task, { offers, stays: true });
    announce(gettext("%(name)s. %(task)s", { name, task }));
    return true;
  }

  undo() {
    this.#exercise.undo();
  }

  /** By undoing, so that the log tells whether it was solved at the first try. */
  restart() {
    const { from, moves } = this.#exercise;
    const { history: game, position } = this.#table;
    if (position.won)
      this.#exercise.lay(History.replay(game.rules, game.deal, game.moves.slice(0, from)));
    else if (moves.length) {
      undoTo(this.#table, from);
      this.#exercise.wayBack = () => attempt(this.#table, ...moves.map(() => REDO));
    }
    say(gettext("The puzzle, from its start"));
  }

  hint() {
    if (this.#table.live) this.#exercise.hint();
  }

  /** @param {PuzzleResult["outcome"]} outcome */
  keep(outcome) {
    keepResult(this.#table.device.storage, {
      id: this.code,
      outcome,
      at: new Date().toISOString(),
    });
    return exchangeResults();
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
    if (!live || !this.#mistake || !getsPast(this.#mistake, this.#exercise.moves)) return;
    if ((await this.#solver.ask("verdict", game).catch(() => null)) !== "winnable") return;
    this.#mistake = undefined;
    this.keep(this.#flawless ? "flawless" : "solved");
    const next = { label: gettext("Next puzzle"), run: () => this.#commands.get("new")?.() };
    say(gettext("Solved: you are past your mistake, and can still win."), { offers: [next] });
  }
}
