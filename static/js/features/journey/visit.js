/** A player in a chamber: what help costs, and the stars that clearing it wins. */

import { HINT } from "../../engine/history.js";
import { startOf } from "../../game/puzzle-codes.js";
import { chamberTry, keepChamberTry } from "../../store/chamber-tries.js";
import { keepStars } from "../../store/stars.js";
import { pointAt } from "../../table/pointing.js";
import { announce, rest, say } from "../../table/say.js";
import { paragraph } from "../../words/cards.js";
import { explainMove, takenBack } from "../../words/explanation.js";
import { gettext } from "../../words/gettext.js";
import { ankhsLeft } from "../../words/journey.js";
import { ring } from "../help/tags.js";
import { exchangeResults } from "../puzzles/exchange.js";
import { Exercise } from "../puzzles/exercise.js";
import { Ankhs, priceTag } from "./ankhs.js";
import { coach, nameChamber, sayClosed, showLens } from "./frame.js";
import { routeNow } from "./progress.js";
import { showSummary } from "./summary.js";

/** @import { History } from "../../engine/history.js" */
/** @import { Chamber } from "../../game/route.js" */
/** @import { Change } from "../../game/table.js" */
/** @import { Catch } from "../../solver/catch.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { ChamberTry } from "../../store/chamber-tries.js" */
/** @import { Parts } from "../../table/parts.js" */
/** @import { Words } from "../../words/cards.js" */

export class Visit {
  /** Set while the chamber is shown, but not open to the player. */
  #closed = false;
  /** @type {string | null} The last one before the chamber was opened. */
  #erasure = null;
  #table;
  #solver;
  #exercise;
  #ankhs;
  /** The hint that the player has been warned would cost the last ankh. */
  #warnedOf = "";
  /** @type {Set<string>} Bad luck shows a card, after which the same tap would be a mistake. */
  #excused = new Set();

  /**
   * @param {Parts} parts
   * @param {Solver} solver
   * @param {Chamber} chamber
   */
  constructor(parts, solver, chamber) {
    this.chamber = chamber;
    this.#table = parts.table;
    this.#solver = solver;
    this.#exercise = new Exercise(parts, solver, {
      firm: true,
      onCatch: (found, undone) => this.#caught(found, undone),
    });
    this.#ankhs = new Ankhs(this.#storage, chamber.code);
  }

  /** @param {Chamber} chamber It is resumed as it was left. */
  open(chamber) {
    const { code, showsEveryCard } = chamber;
    this.chamber = chamber;
    this.#closed = !routeNow().isOpen(chamber);
    this.#ankhs = new Ankhs(this.#storage, code);
    this.#erasure = this.#table.device.lastErasure;
    this.#warnedOf = "";
    this.#excused.clear();
    if (!this.#closed && !this.#ankhs.left) return this.restart();
    nameChamber(chamber);
    const start = /** @type {History} */ (startOf(code));
    const tried = this.#closed ? "" : chamberTry(this.#storage, code).tried;
    this.#exercise.lay(start, { tried, showsEveryCard });
    if (!this.#closed) return;
    this.#table.view(this.#table.history);
    sayClosed();
  }

  /** Stars from elsewhere may have opened the chamber, and an erasure ends the try. */
  catchUp() {
    const opened = this.#closed && routeNow().isOpen(this.chamber);
    if (opened || this.#erased) this.open(this.chamber);
  }

  /** @param {Change} change */
  follow(change) {
    const { table, cause, moved } = change;
    if (moved || !table.live) this.#solver.withdraw("guess");
    this.#exercise.follow(change);
    if (this.#erased) return queueMicrotask(() => this.catchUp());
    if (table.viewing) return;
    showLens(this.chamber, change);
    if (cause === "open" || moved) coach(this.chamber, this.#exercise, change);
    if (table.position.won) {
      if (cause === "act") this.#cleared();
      return;
    }
    this.#ankhs.keep(this.#exercise.tried.join(" "));
    // Another tab has spent the last. The other steps must see this change first.
    if (!this.#closed && !this.#ankhs.left) queueMicrotask(() => this.restart());
  }

  undo() {
    if (this.#table.live) this.#exercise.undo();
  }

  /** A new try, with three ankhs. Until its first move there is a way back to one that was going. */
  restart() {
    if (this.#closed) return;
    const { chamber } = this;
    const [ranOut, left] = [!this.#ankhs.left, chamberTry(this.#storage, chamber.code)];
    /** @param {ChamberTry | null} wanted */
    const begin = (wanted) => {
      keepChamberTry(this.#storage, chamber.code, wanted);
      this.open(chamber);
    };
    const back = left.tried ? () => begin(left) : this.#exercise.wayBack;
    begin(null);
    if (ranOut) return say(gettext("The chamber starts again, with three new ankhs."));
    this.#exercise.wayBack = back;
    const offers = back ? [{ label: gettext("Go back"), run: back }] : [];
    say(gettext("The chamber, from its start"), { offers });
  }

  async hint() {
    const [table, exercise, ankhs] = [this.#table, this.#exercise, this.#ankhs];
    if (!table.live) return;
    const tag = priceTag(HINT, table.position);
    const known = { seen: exercise.seen };
    const free =
      ankhs.hasPaid(tag) ||
      (await this.#solver.ask("guess", table.history, known).catch(() => true));
    if (!free && ankhs.left === 1 && this.#warnedOf !== tag) {
      this.#warnedOf = tag;
      return say(
        gettext(
          "A hint costs your last ankh, and the chamber then starts again. Press Hint again to take it.",
        ),
        { stays: true },
      );
    }
    const { move, words } = await exercise.hint();
    if (free || this.#erased) return;
    ankhs.pay(tag);
    if (ankhs.left) return say(paragraph([words, ankhsLeft(ankhs.left)]), { stays: true });
    this.#runOut(words);
    pointAt(move);
  }

  get #erased() {
    return this.#table.device.lastErasure !== this.#erasure;
  }

  get #storage() {
    return this.#table.device.storage;
  }

  /**
   * @param {Catch} found
   * @param {number} undone
   */
  #caught(found, undone) {
    const tag = priceTag(found.played, this.#table.position);
    if (found.judgement !== "mistake") this.#excused.add(tag);
    if (this.#excused.has(tag)) return gettext("It costs no ankh.");
    if (!this.#ankhs.hasPaid(tag)) this.#ankhs.pay(tag);
    if (this.#ankhs.left) return ankhsLeft(this.#ankhs.left);
    this.#runOut(explainMove(found), takenBack(found.played, undone));
    ring(found.atRisk);
    return "";
  }

  /**
   * The cards stay still until the player has read what the last ankh bought.
   * @param {Words} words
   * @param {Words} [title]
   */
  #runOut(words, title) {
    const again = { id: "start-again", label: gettext("Restart"), run: () => this.restart() };
    const all = paragraph([words, ankhsLeft(0)]);
    this.#table.view(this.#table.history);
    rest(all, [again], title);
    announce(all);
    document.getElementById(again.id)?.focus();
  }

  #cleared() {
    const { id, code } = this.chamber;
    const [before, stars] = [routeNow(), Math.max(this.#ankhs.left, 1)];
    keepStars(this.#storage, { [id]: stars });
    keepChamberTry(this.#storage, code, null);
    showSummary(this.chamber, stars, before, routeNow());
    exchangeResults();
  }
}
