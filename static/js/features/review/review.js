/** Stepping through a game on the real board, and through a better line for it. */

import { History } from "../../engine/history.js";
import { seenInOtherTries } from "../../game/seen.js";
import { around, one } from "../../site/dom.js";
import { isOn } from "../../site/preferences.js";
import { focusBoard } from "../../table/focus.js";
import { announce, say } from "../../table/say.js";
import { shortcutOf } from "../../table/shortcuts.js";
import { gettext, pgettext } from "../../words/gettext.js";
import { giveHelp } from "../help/assistance.js";
import { pauseAt, SLOW_MS } from "./pace.js";
import { hidePanel, onPress, showFindings, showFrame, slider, spoken } from "./panel.js";
import { lossScene, NOTHING_KNOWN, playbackScene, winScene } from "./scene.js";

/** @import { Change } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { Loss } from "../../solver/loss.js" */
/** @import { Win } from "../../solver/win.js" */
/** @import { Parts } from "../../table/parts.js" */
/** @import { Playback, Scene } from "./scene.js" */

export class Review {
  #table;
  #dealer;
  #commands;
  #solver;
  #isOpen = false;
  #step = 0;
  /** @type {Loss | null} */
  #loss = null;
  /** @type {Win | null} */
  #win = null;
  /** @type {Playback | null} Shown instead of the game. */
  #playback = null;
  #solving = false;
  /** @type {ReturnType<typeof setTimeout> | null} Set while the playback runs. */
  #playing = null;

  /**
   * @param {Parts} parts
   * @param {Solver} solver
   */
  constructor({ table, dealer, commands }, solver) {
    this.#table = table;
    this.#dealer = dealer;
    this.#commands = commands;
    this.#solver = solver;
    onPress({
      back: () => this.#stepTo(this.#step - 1),
      on: () => this.#stepTo(this.#step + 1),
      lead: () => this.#followLead(),
      retry: () => this.#retry(),
      solve: () => (this.#playback && !this.#adviceIsOver ? this.#playOrPause() : this.#solve()),
      close: () => this.#goBack(),
    });
    slider.addEventListener("input", () => this.#stepTo(slider.valueAsNumber, { speak: false }));
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {Change} change */
  follow({ cause, moved }) {
    if (!this.#isOpen) return;
    if (cause === "facts") this.#show();
    else if (moved || cause === "pause") this.#close();
  }

  open() {
    giveHelp(this.#table, () => this.#begin(), { reviewing: true });
  }

  async #begin() {
    const { history, paused, device, record } = this.#table;
    if (paused) this.#table.pause(false);
    const { won } = history.position;
    const start = won ? 0 : history.moves.length;
    this.#isOpen = true;
    this.#stepTo(start, { speak: false });
    slider.focus();
    if (won) {
      const asked = this.#solver.ask("win", history, { par: record.par });
      this.#win = await asked.catch(() => ({ detours: [], escapes: [] }));
      // A solution needs no findings, so one may be playing already.
      if (this.#playback || this.#solving) return;
      return this.#stepTo(this.#step);
    }
    const seen = seenInOtherTries(device, record, { earlier: true });
    const loss = await this.#solver.ask("loss", history, { seen }).catch(() => NOTHING_KNOWN);
    this.#loss = loss;
    showFindings(loss);
    this.#stepTo(
      this.#step === start ? (loss.lastWinnable ?? loss.firstLost ?? start) : this.#step,
    );
  }

  get #moves() {
    return (this.#playback ?? this.#table.history).moves;
  }

  get #adviceIsOver() {
    return Boolean(this.#playback?.losingMove) && this.#step === this.#moves.length;
  }

  /** The step shown or, where that is lost, the last that could be won. Null if none could. */
  get #lastHope() {
    // Advice is to be tried by the player, and not only watched.
    if (this.#playback?.losingMove) return Math.min(this.#step, this.#playback.from);
    const { lastWinnable, firstLost } = (!this.#playback && this.#loss) || NOTHING_KNOWN;
    return firstLost !== null && this.#step >= firstLost ? lastWinnable : this.#step;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { ctrlKey, metaKey, altKey } = event;
    const key = shortcutOf(event);
    if (!this.#isOpen || ctrlKey || metaKey || altKey || around(event, "dialog")) return;
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (key === "Escape") this.#goBack();
    else if (sideways && event.target !== slider) this.#stepTo(this.#step + sideways);
    else if (key === "P" && isOn("keys") && this.#playback) this.#playOrPause();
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
    const scene = this.#show();
    if (speak) announce(spoken(scene));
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

  /** @returns {Scene} */
  #scene() {
    const { history, record } = this.#table;
    if (this.#playback) return playbackScene(this.#playback, this.#step);
    if (history.position.won) return winScene(history, this.#step, this.#win, record.par);
    return lossScene(history, this.#step, this.#loss);
  }

  #show() {
    const moment = this.#gameAt(this.#step);
    const { won } = this.#table.position;
    const scene = this.#scene();
    if (this.#solving) scene.lines = [gettext("Looking for a win…")];
    this.#table.view(moment);
    noteInAddress(true);
    showFrame(scene, moment, {
      steps: this.#moves.length,
      won,
      busy: this.#solving || !(this.#win ?? this.#loss),
      retry:
        (moment.position.won && !this.#adviceIsOver) || !(won || this.#loss)
          ? null
          : this.#retryLabel(),
      solve: scene.point.lastWinnable === null ? null : this.#solveLabel(),
      close: this.#playback
        ? pgettext("from a solution to the game", "Back")
        : pgettext("close", "Done"),
    });
    return scene;
  }

  #retryLabel() {
    const from = this.#lastHope;
    if (from === null) return gettext("New game");
    if (from === this.#step) return gettext("Try again from here");
    return gettext("Retry from move %(number)d", { number: from + 1 });
  }

  #solveLabel() {
    if (this.#playing !== null) return pgettext("the playback of a solution", "Pause");
    if (this.#playback && !this.#adviceIsOver)
      return pgettext("the playback of a solution", "Play");
    return gettext("Show me a solution");
  }

  #followLead() {
    const { step } = this.#scene().lead ?? {};
    const losingMove = this.#loss?.losingMove;
    if (step !== undefined || !losingMove) return this.#stepTo(step ?? this.#step);
    const from = this.#playback?.from ?? this.#step;
    const { advice, rescue } = losingMove;
    const longer = rescue && rescue.stretch.length > advice.stretch.length ? rescue : advice;
    const moves = [...this.#moves.slice(0, from), ...longer.stretch];
    this.#start({ moves, from, shortest: false, losingMove }, SLOW_MS);
  }

  /** From the step shown, or from the last one that could be won. A win is shown from its start. */
  async #solve() {
    const over = this.#gameAt(this.#step).position.won;
    const last = this.#playback?.from ?? this.#scene().point.lastWinnable ?? 0;
    const from = over && !this.#playback ? 0 : Math.min(this.#step, last);
    this.#playback = null;
    const start = this.#gameAt(from);
    this.#step = from;
    this.#solving = true;
    this.#show();
    const found = await this.#solver.ask("solution", start).catch(() => "unknown");
    if (typeof found === "string") {
      this.#stepTo(from);
      return say(gettext("The search could not find a solution."));
    }
    const moves = [...start.moves, ...found.line];
    const shortest = found.shortest && this.#table.history.rules.hasPar;
    this.#start({ moves, from, shortest }, SLOW_MS * 2);
  }

  /**
   * @param {Playback} playback
   * @param {number} wait
   */
  #start(playback, wait) {
    this.#playback = playback;
    this.#stepTo(playback.from);
    this.#play(wait);
  }

  #playOrPause() {
    if (this.#playing !== null) return this.#stepTo(this.#step);
    if (this.#step === this.#moves.length) this.#step = this.#playback?.from ?? 0;
    this.#play(SLOW_MS);
  }

  /** @param {number} wait */
  #play(wait) {
    this.#playing = setTimeout(() => {
      if (this.#playback && ++this.#step < this.#moves.length)
        this.#play(pauseAt(this.#playback, this.#step));
      else this.#stepTo(this.#step);
    }, wait);
    this.#show();
  }

  #retry() {
    const from = this.#lastHope;
    if (from === null) return this.#commands.get("new")?.();
    const { record, elapsedMs } = this.#table;
    const moves = this.#moves.slice(0, from);
    this.#table.open(this.#dealer.retry({ ...record, elapsedMs }, moves));
    if (from) say(gettext("Another try, from move %(number)d.", { number: from + 1 }));
    else say(gettext("Another try, from the start."));
  }

  /** From a playback to the game, and from the game to the table. */
  #goBack() {
    if (!this.#playback) return this.#close();
    const { from } = this.#playback;
    this.#playback = null;
    this.#stepTo(from);
  }

  #close() {
    this.#stop();
    this.#solver.withdraw("loss", "win");
    this.#isOpen = false;
    [this.#playback, this.#loss, this.#win] = [null, null, null];
    hidePanel();
    noteInAddress(false);
    this.#table.view(null);
    const playing = this.#table.position.status === "playing";
    if (this.#table.paused) one("#veil button").focus();
    else if (playing) focusBoard();
    else one("#outcome [value=review]").focus();
  }
}

/** @param {boolean} open So that a reload comes back to the review. */
function noteInAddress(open) {
  const url = new URL(location.href);
  if (url.searchParams.has("review") === open) return;
  if (open) url.searchParams.set("review", "1");
  else url.searchParams.delete("review");
  window.history.replaceState(null, "", url);
}
