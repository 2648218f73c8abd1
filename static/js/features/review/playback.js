/** The screens that play a line: the better way from a losing move, or a whole win. */

import { History } from "../../engine/history.js";
import { cardsOf } from "../../engine/moves.js";
import { explainMove } from "../../words/explanation.js";
import { gettext, pgettext } from "../../words/gettext.js";
import { onRescue } from "../../words/review.js";
import { onSolution } from "../../words/solution.js";

/** @import { Card } from "../../engine/cards.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { LosingMove } from "../../solver/loss.js" */
/** @import { Words } from "../../words/cards.js" */
/** @import { Review } from "./review.js" */
/** @import { Scene, Screen } from "./scene.js" */

const FIRST_MS = 1800;
const TAKING_MS = 900;
const DRAWING_MS = 350;

/**
 * @typedef {object} Line
 * @property {readonly Move[]} moves From the start of the game.
 * @property {(step: number) => Pick<Scene, "lines" | "atRisk">} sceneAt
 * @property {Words} [reminder] What to say to a player who plays on from its start.
 */

/**
 * @param {Review} review
 * @param {readonly Move[]} own The player's moves before the losing one.
 * @param {LosingMove} losingMove
 * @param {readonly Card[]} doomed The cards that the better way saves.
 */
export function rescueScreen(review, own, losingMove, doomed) {
  const moves = [...own, ...losingMove.rescue];
  return new Playback(review, own).start({
    moves,
    reminder: explainMove(losingMove),
    sceneAt: (step) => ({
      lines: [gettext("The better way"), onRescue(moves, own.length, step, doomed)],
      atRisk: doomed,
    }),
  });
}

/**
 * @param {Review} review
 * @param {readonly Move[]} own The player's moves, which it goes on from.
 */
export function solutionScreen(review, own) {
  const screen = new Playback(review, own);
  const { rules, deal } = review.table.history;
  const asked = review.solver.ask("solution", { rules, deal, log: own });
  asked
    .catch(() => "unknown")
    .then((found) => {
      if (typeof found === "string") {
        screen.waiting = gettext("The search could not find a solution.");
      } else {
        const moves = [...own, ...found.line];
        const solution = { moves, from: own.length, shortest: found.shortest && rules.hasPar };
        screen.start({ moves, sceneAt: (step) => ({ lines: [onSolution(solution, step)] }) });
      }
      review.show();
    });
  return screen;
}

/** @implements {Screen} */
class Playback {
  /** What it says until it has a line. */
  waiting = gettext("Looking for a win…");
  #review;
  #own;
  #step;
  /** @type {Line | null} */
  #line = null;
  /** @type {ReturnType<typeof setTimeout> | null} Set while it plays. */
  #timer = null;

  /**
   * @param {Review} review
   * @param {readonly Move[]} own
   */
  constructor(review, own) {
    this.#review = review;
    this.#own = own;
    this.#step = own.length;
  }

  /** @param {Line} line */
  start(line) {
    this.#line = line;
    this.#playAfter(FIRST_MS);
    return this;
  }

  /** @returns {Scene} */
  scene() {
    if (!this.#line) return { moves: this.#own, lines: [this.waiting], buttons: {} };
    const { moves, sceneAt } = this.#line;
    const step = this.#step;
    const label =
      this.#timer === null
        ? pgettext("the playback of a solution", "Play")
        : pgettext("the playback of a solution", "Pause");
    return {
      ...sceneAt(step),
      moves: moves.slice(0, step),
      right: moves[step],
      timeline: { steps: moves.length, point: { lastWinnable: moves.length, firstLost: null } },
      buttons: { show: { label, run: () => this.playOrPause() }, main: this.#playOn(this.#line) },
    };
  }

  /** @param {number} steps */
  stepBy(steps) {
    this.#goTo(this.#step + steps, true);
  }

  /** @param {number} step */
  slideTo(step) {
    this.#goTo(step, false);
  }

  playOrPause() {
    if (!this.#line) return;
    if (this.#timer !== null) return this.stepBy(0);
    if (this.#step === this.#line.moves.length) this.#step = this.#own.length;
    this.#playAfter(TAKING_MS);
    this.#review.show({ speak: false });
  }

  leave() {
    this.#stop();
    this.#review.solver.withdraw("solution");
  }

  /** @param {Line} line A game that has been won for the player is theirs to try from its start. */
  #playOn({ moves, reminder }) {
    const { rules, deal } = this.#review.table.history;
    const shown = moves.slice(0, this.#step);
    const here = !History.replay(rules, deal, shown).position.won;
    const kept = here ? shown : this.#own;
    const atStart = kept.length === this.#own.length;
    return this.#review.playOn(kept, { here, reminder: atStart ? reminder : undefined });
  }

  /**
   * @param {number} step
   * @param {boolean} speak
   */
  #goTo(step, speak) {
    if (!this.#line) return;
    this.#stop();
    this.#step = Math.max(0, Math.min(step, this.#line.moves.length));
    this.#review.show({ speak });
  }

  #stop() {
    clearTimeout(this.#timer ?? undefined);
    this.#timer = null;
  }

  /** @param {number} wait */
  #playAfter(wait) {
    this.#timer = setTimeout(() => {
      const next = this.#line?.moves[++this.#step];
      if (!next) return this.stepBy(0);
      this.#playAfter(cardsOf(next).length ? TAKING_MS : DRAWING_MS);
      this.#review.show({ speak: false });
    }, wait);
  }
}
