/** Stepping through a game on the real board, and through a solution to it. */

import { History } from "../../engine/history.js";
import { around, one } from "../../site/dom.js";
import { isOn } from "../../site/preferences.js";
import { announce, say } from "../../table/say.js";
import { shortcutOf } from "../../table/shortcuts.js";
import { gettext, pgettext } from "../../words/gettext.js";
import { onGame, onSolution } from "../../words/review.js";
import { giveHelp } from "../help/assistance.js";
import { hidePanel, onPress, showFrame, slider } from "./panel.js";

/** @import { Solver } from "../../solver/client.js" */
/** @import { Review as Analysis } from "../../solver/review.js" */
/** @import { Dealer } from "../../game/dealer.js" */
/** @import { Table } from "../../game/table.js" */
/** @import { Solution } from "../../words/review.js" */

const MOVE_MS = 900;
/** @type {Analysis} */
const NOTHING_KNOWN = { lastWinnable: null, firstLost: null, mistake: null };

export class Review {
  #table;
  #dealer;
  #solver;
  #isOpen = false;
  #step = 0;
  /** @type {Analysis | null} */
  #analysis = null;
  /** @type {Solution | null} Shown instead of the game. */
  #solution = null;
  #solving = false;
  /** @type {ReturnType<typeof setTimeout> | null} Set while the solution plays. */
  #playing = null;

  /**
   * @param {Table} table
   * @param {Dealer} dealer
   * @param {Solver} solver
   */
  constructor(table, dealer, solver) {
    this.#dealer = dealer;
    this.#table = table;
    this.#solver = solver;
    onPress({
      back: () => this.#stepTo(this.#step - 1),
      on: () => this.#stepTo(this.#step + 1),
      retry: () => this.#retry(),
      solve: () => (this.#solution ? this.#playOrPause() : this.#solve()),
      close: () => this.#goBack(),
    });
    slider.addEventListener("input", () => this.#stepTo(slider.valueAsNumber, { speak: false }));
    document.addEventListener("keydown", (event) => this.#press(event));
    table.onChange(({ cause, before }) => {
      if (!this.#isOpen) return;
      if (cause === "facts") this.#show();
      else if (cause === "pause" || before.position !== table.position) this.#close();
    });
  }

  open() {
    const review = async () => {
      const { history, paused } = this.#table;
      if (paused) this.#table.pause(false);
      const start = history.position.won ? 0 : history.moves.length;
      this.#isOpen = true;
      this.#analysis = null;
      this.#stepTo(start, { speak: false });
      slider.focus();
      const analysis = await this.#solver.ask("review", history).catch(() => NOTHING_KNOWN);
      this.#analysis = analysis;
      const jump = this.#step === start && !history.position.won;
      this.#stepTo(jump ? (analysis.lastWinnable ?? start) : this.#step);
    };
    giveHelp(this.#table, review, { reviewing: true });
  }

  get #moves() {
    return (this.#solution ?? this.#table.history).moves;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { ctrlKey, metaKey, altKey } = event;
    const key = shortcutOf(event);
    if (!this.#isOpen || ctrlKey || metaKey || altKey || around(event, "dialog")) return;
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (key === "Escape") this.#goBack();
    else if (sideways && event.target !== slider) this.#stepTo(this.#step + sideways);
    else if (key === "P" && isOn("keys") && this.#solution) this.#playOrPause();
    else return;
    event.preventDefault();
  }

  /**
   * A step that the player asks for, which stops the playback and any wait for a solution.
   * @param {number} step
   */
  #stepTo(step, { speak = true } = {}) {
    this.#stop();
    this.#step = Math.max(0, Math.min(step, this.#moves.length));
    const words = this.#show();
    if (speak) announce(words);
  }

  #stop() {
    clearTimeout(this.#playing ?? undefined);
    this.#playing = null;
    this.#solving = false;
    this.#solver.withdraw("solution");
  }

  /** @param {number} step */
  #gameAt(step) {
    const { rules, deal } = this.#table.history;
    return History.replay(rules, deal, this.#moves.slice(0, step));
  }

  #show() {
    const step = this.#step;
    const steps = this.#moves.length;
    const solution = this.#solution;
    const moment = this.#gameAt(step);
    const analysis = this.#analysis ?? NOTHING_KNOWN;
    const mistake = !solution && step === analysis.lastWinnable ? analysis.mistake : null;
    const words = this.#words();
    this.#table.view(moment);
    showFrame({
      words,
      step,
      steps,
      point: solution ? { lastWinnable: steps, firstLost: null } : analysis,
      right: (solution ? solution.moves[step] : mistake?.better) ?? null,
      wrong: mistake?.played ?? null,
      won: this.#table.position.won,
      busy: this.#solving || !this.#analysis,
      canRetry: !moment.position.won,
      solve: this.#solveLabel(),
      close: solution ? pgettext("from a solution to the game", "Back") : pgettext("close", "Done"),
    });
    return words;
  }

  #words() {
    if (this.#solving) return gettext("Looking for the shortest win…");
    if (this.#solution) return onSolution(this.#solution, this.#step);
    const { history, record } = this.#table;
    return onGame(history, this.#step, this.#analysis, record.par);
  }

  /** @returns {string | null} Null while there is no solution to be had. */
  #solveLabel() {
    if (this.#playing !== null) return pgettext("the playback of a solution", "Pause");
    if (this.#solution) return pgettext("the playback of a solution", "Play");
    const { lastWinnable } = this.#analysis ?? NOTHING_KNOWN;
    return lastWinnable === null ? null : gettext("Show me a solution");
  }

  /** From the step shown, or from the last one that could be won. A win is shown from its start. */
  async #solve() {
    const over = this.#gameAt(this.#step).position.won;
    const from = over ? 0 : Math.min(this.#step, this.#analysis?.lastWinnable ?? 0);
    const start = this.#gameAt(from);
    this.#step = from;
    this.#solving = true;
    this.#show();
    const found = await this.#solver.ask("solution", start).catch(() => "unknown");
    if (typeof found === "string") {
      this.#stepTo(from);
      return say(gettext("The search could not find a solution."));
    }
    this.#solution = { moves: [...start.moves, ...found.line], from, shortest: found.shortest };
    this.#stepTo(from);
    this.#play(MOVE_MS * 2);
  }

  #playOrPause() {
    if (this.#playing !== null) return this.#stepTo(this.#step);
    if (this.#step === this.#moves.length) this.#step = this.#solution?.from ?? 0;
    this.#play(MOVE_MS);
  }

  /** @param {number} wait */
  #play(wait) {
    this.#playing = setTimeout(() => {
      if (++this.#step < this.#moves.length) this.#play(MOVE_MS);
      else this.#stepTo(this.#step);
    }, wait);
    this.#show();
  }

  #retry() {
    const { record, elapsedMs } = this.#table;
    const moves = this.#moves.slice(0, this.#step);
    this.#table.open(this.#dealer.retry({ ...record, elapsedMs }, moves));
    if (moves.length)
      say(gettext("Another try, from move %(number)d.", { number: moves.length + 1 }));
    else say(gettext("Another try, from the start."));
  }

  /** From a solution to the game, and from the game to the table. */
  #goBack() {
    if (!this.#solution) return this.#close();
    const { from } = this.#solution;
    this.#solution = null;
    this.#stepTo(from);
  }

  #close() {
    this.#stop();
    this.#solver.withdraw("review");
    this.#isOpen = false;
    this.#solution = null;
    hidePanel();
    this.#table.view(null);
    const playing = this.#table.position.status === "playing";
    if (this.#table.paused) one("#veil button").focus();
    else one(playing ? "#stock" : "#outcome [value=review]").focus();
  }
}
