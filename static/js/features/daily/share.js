/**
 * Share, which passes on a day's results as one message: a line for the best try at each daily that
 * was played. It names no card, since its readers may have yet to play.
 */

import { localDate, midnightIn } from "../../dates.js";
import { earlierLogs } from "../../game/retries.js";
import { element, one } from "../../site/dom.js";
import { linkToShare } from "../../site/language.js";
import { passOn } from "../../site/passing-on.js";
import { message } from "../../words/sharing.js";
import { streakHere } from "./tries.js";

/** @import { Solver } from "../../solver/client.js" */
/** @import { Line } from "../../words/sharing.js" */
/** @import { Day, Result } from "./tries.js" */

/** A share sheet opens only straight after a tap, so the message is made beforehand. */
export class Sharing {
  #solver;
  /** @type {Promise<string>} */
  #message = Promise.resolve("");
  /** @type {Map<string, Promise<Line["traps"]>>} By a won game's id. */
  #traps = new Map();

  /** @param {Solver} solver */
  constructor(solver) {
    this.#solver = solver;
    const button = one("#share");
    button.addEventListener("click", async () => {
      if (button.hasAttribute("aria-busy")) return;
      button.setAttribute("aria-busy", "true");
      const text = await this.#message;
      if (text) await passOn(text, one("#shared"), element("div", { className: "message" }, text));
      button.removeAttribute("aria-busy");
    });
  }

  /** @param {Day | Promise<Day>} day */
  prepare(day) {
    // One after another, as the solver drops a question when it is asked the next.
    this.#message = this.#message.then(async () => this.#compose(await day));
  }

  /** @param {Day} day */
  async #compose(day) {
    const lines = [];
    for (const result of day.results) lines.push(await this.#line(day, result));
    const streak = day.date >= localDate(midnightIn(-1)) ? streakHere() : 0;
    const link = linkToShare(`/today/${day.date}/`);
    return lines.length ? message(day.date, lines, streak, link) : "";
  }

  /**
   * A loss has no count of traps, which would be help with the next try.
   * @param {Day} day
   * @param {Result} result
   * @returns {Promise<Line>}
   */
  async #line(day, { game, history, won, cleared }) {
    const traps = won ? await this.#trapsIn(day, game, history) : null;
    const { helped, par } = game;
    return { rules: history.rules, won, cleared, moves: history.moves.length, par, helped, traps };
  }

  /**
   * @param {Day} day
   * @param {Result["game"]} game
   * @param {Result["history"]} history
   */
  #trapsIn(day, game, history) {
    const earlier = earlierLogs(game, (id) => day.find(id));
    const traps =
      this.#traps.get(game.id) ??
      this.#solver.ask("shared", history, { earlier }).catch(() => null);
    this.#traps.set(game.id, traps);
    return traps;
  }
}
