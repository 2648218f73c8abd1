/**
 * Catches a losing move: takes it back, and says why. It never holds up a tap, so it may be several
 * moves late. A catch is help, so the log has it as `hint`, and then an `undo` for each move.
 */

import { HINT, REDO } from "../../engine/history.js";
import { afterPaint } from "../../site/later.js";
import { attempt, undoTo } from "../../table/commands.js";
import { announceCatch, clearCatch, clearMarks, letLinger, showCatch } from "./showing.js";

/** @import { History } from "../../engine/history.js" */
/** @import { Change, Table } from "../../game/table.js" */
/** @import { Catch } from "../../solver/catch.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { Known } from "../../solver/questions.js" */

/**
 * @typedef {object} Duty What a page asks of its guide.
 * @property {() => boolean} isOn
 * @property {() => Known} known
 * @property {() => boolean} checksOpened Whether to look at a game that has just been opened.
 * @property {boolean} [firm] No losing move can be played anyway.
 * @property {(found: Catch, undone: number) => string} [onCatch] Gives a sentence to add to the catch's.
 */

/** A move this soon after a catch was on its way already, so the catch has not been read. */
const UNREAD_MS = 1000;
const ENDS_WITH_CATCH = /hint(( undo)+)$/;

export class Guide {
  #table;
  #solver;
  #duty;
  /** @type {{ afresh: boolean } | null} A look that has yet to begin. */
  #due = null;
  #looking = false;
  /** @type {{ found: Catch, undone: number, when: number, remark?: string } | null} Until the next move. */
  #caught = null;

  /**
   * @param {Table} table
   * @param {Solver} solver
   * @param {Duty} duty
   */
  constructor(table, solver, duty) {
    this.#table = table;
    this.#solver = solver;
    this.#duty = duty;
  }

  /** @param {Change} change */
  follow({ cause, moved, before }) {
    if (moved && cause === "act") this.#playedOn();
    else if (moved || cause === "open") this.#forget();
    if (!this.#table.live) clearCatch();
    if (cause === "open") this.open();
    if (cause === "act" && this.#table.history.moves.length > before.moves.length) this.look();
    if (cause === "pause" || cause === "view") {
      this.#show();
      this.#lookIfDue();
    }
  }

  /** Turn to the game on the table. If its last event was a catch, that is shown again. */
  async open() {
    this.#solver.withdraw("catch");
    [this.#due, this.#looking] = [null, false];
    const { history } = this.#table;
    const undos = history.log.join(" ").match(ENDS_WITH_CATCH)?.[1];
    if (!this.#duty.isOn()) return;
    if (!undos) return this.#duty.checksOpened() && this.look();
    const undone = undos.trim().split(" ").length;
    const lost = history.after(...Array(undone).fill(REDO));
    const known = { ...this.#duty.known(), afresh: true };
    const found = await this.#solver.ask("catch", lost, known).catch(() => null);
    if (found?.at !== history.moves.length || this.#table.position !== history.position) return;
    this.#caught = { found, undone, when: -Infinity };
    this.#show();
  }

  /** @param {{ afresh?: boolean }} how `afresh` catches even a move that was played anyway. */
  look({ afresh = false } = {}) {
    if (!this.#duty.isOn()) return;
    this.#due = { afresh: afresh || Boolean(this.#due?.afresh) };
    afterPaint(this.#lookIfDue);
  }

  /** Take a catch off the table, though no move has been made. */
  dismiss() {
    if (this.#caught && this.#table.live) clearMarks();
    this.#forget();
  }

  /** A look is never begun again for a later move, or quick play could put it off for ever. */
  #lookIfDue = async () => {
    const { history, live } = this.#table;
    const due = this.#due;
    if (!due || this.#looking || !live) return;
    [this.#due, this.#looking] = [null, true];
    const known = { ...this.#duty.known(), afresh: due.afresh || this.#duty.firm };
    const found = await this.#solver.ask("catch", history, known).catch(() => null);
    this.#looking = false;
    if (!this.#duty.isOn()) return;
    if (found && stillStands(found, history, this.#table.history)) {
      if (this.#table.live) return this.#takeBack(found);
      this.#due = due;
    }
    this.#lookIfDue();
  };

  /** @param {Catch} found */
  #takeBack(found) {
    const table = this.#table;
    if (!table.practice) table.noteHelp();
    table.act(HINT);
    const undone = table.history.moves.length - found.at;
    undoTo(table, found.at);
    const remark = this.#duty.onCatch?.(found, undone);
    // That may have ended the try.
    if (!table.live) return;
    this.#caught = { found, undone, when: performance.now(), remark };
    this.#show();
    announceCatch(this.#caught);
  }

  #show() {
    const caught = this.#caught;
    if (!caught || !this.#table.live) return;
    const playAnyway = () => attempt(this.#table, ...Array(caught.undone).fill(REDO));
    showCatch(caught, this.#duty.firm ? null : playAnyway);
  }

  #playedOn() {
    const caught = this.#caught;
    if (!caught) return;
    const overruled = this.#table.history.log.at(-1) === REDO;
    if (overruled || performance.now() - caught.when > UNREAD_MS) return this.#forget();
    this.#caught = null;
    letLinger(caught);
  }

  #forget() {
    this.#caught = null;
    clearCatch();
  }
}

/**
 * @param {Catch} found
 * @param {History} asked
 * @param {History} now The player may have undone the move meanwhile.
 */
const stillStands = ({ at }, asked, now) =>
  asked.moves.slice(0, at + 1).every((move, step) => move === now.moves[step]);
