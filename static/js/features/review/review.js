/** The review: a stack of screens on the real board. Each says what to show, and what its buttons do. */

import { History } from "../../engine/history.js";
import { seenInOtherTries } from "../../game/seen.js";
import { around, every, one } from "../../site/dom.js";
import { isOn } from "../../site/preferences.js";
import { focusBoard } from "../../table/focus.js";
import { announce, say } from "../../table/say.js";
import { shortcutOf } from "../../table/shortcuts.js";
import { gettext, pgettext } from "../../words/gettext.js";
import { giveHelp } from "../help/assistance.js";
import { focusPanel, hidePanel, showFindings, showScene, slider, spoken } from "./panel.js";
import { lossSteps, winSteps } from "./steps.js";
import { trapTour } from "./traps.js";
import { turningScreen } from "./turning.js";

/** @import { Move } from "../../engine/moves.js" */
/** @import { Change } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { Loss } from "../../solver/loss.js" */
/** @import { Trap } from "../../solver/traps.js" */
/** @import { Parts } from "../../table/parts.js" */
/** @import { Words } from "../../words/cards.js" */
/** @import { Button, Screen } from "./scene.js" */

/** @type {Loss} */
const NOTHING_KNOWN = { lastWinnable: null, firstLost: null, doom: null, losingMove: null };

export class Review {
  #dealer;
  #commands;
  /** @type {Screen[]} The one on show is last. Empty while the review is shut. */
  #screens = [];
  /** Whether a reload is to come back to it. One among the traps comes back to the win. */
  #inAddress = false;

  /**
   * @param {Parts} parts
   * @param {Solver} solver
   */
  constructor({ table, dealer, commands }, solver) {
    this.table = table;
    this.solver = solver;
    this.#dealer = dealer;
    this.#commands = commands;
    one("#review-back").addEventListener("click", () => this.#screen?.stepBy?.(-1));
    one("#review-on").addEventListener("click", () => this.#screen?.stepBy?.(1));
    one("#review-close").addEventListener("click", () => this.#goBack());
    slider.addEventListener("input", () => this.#screen?.slideTo?.(slider.valueAsNumber));
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {Change} change */
  follow({ cause, moved }) {
    if (!this.#screen) return;
    if (cause === "facts") this.show({ speak: false });
    else if (moved || cause === "pause") this.#close();
  }

  open() {
    this.#inAddress = true;
    this.#withConsent(() =>
      this.table.position.won ? this.push(winSteps(this)) : this.#seekLoss(),
    );
  }

  /** @param {readonly Trap[]} traps */
  openTraps(traps) {
    this.#inAddress = false;
    this.#withConsent(() => this.push(trapTour(this, traps)));
  }

  /** @param {Screen} screen */
  push(screen) {
    this.#screen?.leave?.();
    this.#screens.push(screen);
    this.show();
    focusPanel();
  }

  /** @param {Screen} screen An answer may come after the player has turned to another. */
  isShowing(screen) {
    return this.#screen === screen;
  }

  show({ speak = true } = {}) {
    if (!this.#screen) return;
    const scene = this.#screen.scene();
    const { rules, deal } = this.table.history;
    const moment = History.replay(rules, deal, scene.moves);
    this.table.view(moment);
    noteInAddress(this.#inAddress);
    const back = this.#screens.length > 1;
    const close = back
      ? pgettext("to the review’s last screen", "Back")
      : pgettext("close", "Done");
    showScene(scene, moment.position, close);
    if (speak) announce(spoken(scene));
  }

  /**
   * The button that begins another try in the game's family.
   * @param {readonly Move[]} moves The ones that it keeps.
   * @param {{ here?: boolean, reminder?: Words }} how `here` is whether they are the ones on show.
   * @returns {Button}
   */
  playOn(moves, { here = true, reminder } = {}) {
    const number = moves.length + 1;
    const run = () => {
      const { record, elapsedMs } = this.table;
      this.table.open(this.#dealer.retry({ ...record, elapsedMs }, moves));
      if (reminder) say(reminder, { stays: true });
      else if (moves.length) say(gettext("Another try, from move %(number)d.", { number }));
      else say(gettext("Another try, from the start."));
    };
    if (!moves.length) return { label: gettext("Restart"), run };
    const label = here
      ? gettext("Play on from here")
      : gettext("Play on from move %(number)d", { number });
    return { label, run };
  }

  /** @returns {Button} */
  newGame() {
    return { label: gettext("New game"), run: () => this.#commands.get("new")?.() };
  }

  get #screen() {
    return this.#screens.at(-1);
  }

  /** @param {() => void} begin */
  #withConsent(begin) {
    const resume = () => {
      if (this.#screen) return;
      if (this.table.paused) this.table.pause(false);
      begin();
    };
    giveHelp(this.table, resume, { reviewing: true });
  }

  async #seekLoss() {
    const { history, device, record } = this.table;
    const lines = [gettext("Looking for the turning point…")];
    this.push({ scene: () => ({ moves: history.moves, lines, busy: true, buttons: {} }) });
    const seen = seenInOtherTries(device, record, { earlier: true });
    const loss = await this.solver.ask("loss", history, { seen }).catch(() => NOTHING_KNOWN);
    showFindings(loss);
    this.#screens = [];
    const turned = loss.losingMove || loss.firstLost === 0;
    this.push(turned ? turningScreen(this, loss) : lossSteps(this, loss));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { ctrlKey, metaKey, altKey } = event;
    const key = shortcutOf(event);
    const screen = this.#screen;
    if (!screen || ctrlKey || metaKey || altKey || around(event, "dialog")) return;
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (key === "Escape") this.#goBack();
    else if (sideways && event.target !== slider) screen.stepBy?.(sideways);
    else if (key === "P" && isOn("keys")) screen.playOrPause?.();
    else return;
    event.preventDefault();
  }

  #goBack() {
    if (this.#screens.length < 2) return this.#close();
    this.#screens.pop()?.leave?.();
    this.show();
    focusPanel();
  }

  #close() {
    this.#screen?.leave?.();
    this.#screens = [];
    this.solver.withdraw("loss", "detours", "doom");
    hidePanel();
    noteInAddress(false);
    this.table.view(null);
    if (this.table.paused) one("#veil button").focus();
    else if (this.table.position.status === "playing") focusBoard();
    // One is for a win and one for a dead end, and the hidden one takes no focus.
    else for (const button of every("#outcome [value=review]")) button.focus();
  }
}

/** @param {boolean} open */
function noteInAddress(open) {
  const url = new URL(location.href);
  if (url.searchParams.has("review") === open) return;
  if (open) url.searchParams.set("review", "1");
  else url.searchParams.delete("review");
  window.history.replaceState(null, "", url);
}
