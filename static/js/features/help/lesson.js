/** The one-minute lesson: leads the player through its script, in a game that is never stored. */

import { UNDO } from "../../engine/history.js";
import { KING_TUT } from "../../engine/rules.js";
import { linkTo, underRules } from "../../game/addresses.js";
import { replay } from "../../game/table.js";
import { records, storage } from "../../site/device.js";
import { one, setText } from "../../site/dom.js";
import { setPreferences } from "../../site/preferences.js";
import { KEYS } from "../../store/keys.js";
import { newRecord } from "../../store/records.js";
import { illustrate } from "../../table/chips.js";
import { returnTo } from "../../table/commands.js";
import { focusBoard } from "../../table/focus.js";
import { pointAt } from "../../table/pointing.js";
import { announce, say } from "../../table/say.js";
import { plainText } from "../../words/cards.js";
import { gettext, pgettext } from "../../words/gettext.js";
import { turnedTo } from "../../words/turning.js";
import { hasLens } from "./lens.js";
import { DEAL, SCRIPT, STEPS } from "./lesson-script.js";

/** @import { GameRecord } from "../../store/records.js" */
/** @import { Table } from "../../game/table.js" */
/** @import { Dealer } from "../../game/dealer.js" */

const DEALING_MS = 400;

export class Lesson {
  #table;
  #dealer;
  /** @type {{ id: string, interrupted: GameRecord } | null} */
  #now = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #dealing;
  /** The stock turns by itself only once the player has read why, and asked. */
  #watching = false;

  /**
   * @param {Table} table
   * @param {Dealer} dealer
   */
  constructor(table, dealer) {
    this.#dealer = dealer;
    this.#table = table;
    one("#lesson-watch").addEventListener("click", () => {
      this.#watching = true;
      one("#lesson").focus();
      this.follow();
    });
    one("#lesson-leave").addEventListener("click", () => this.#leave());
    one("#lesson-lens").addEventListener("click", () => this.#leaveWithLens());
  }

  get running() {
    return this.#now?.id === this.#table.record.id;
  }

  get spotlight() {
    return this.running ? SCRIPT[this.#table.history.moves.length]?.spotlight : undefined;
  }

  /** @param {number} played How many moves of the script have been made already. */
  start(played = 0) {
    const moves = SCRIPT.flatMap(({ move }, at) => (move && at < played ? move : []));
    const game = newRecord({ rules: KING_TUT.name, deal: DEAL, log: moves.join(" ") });
    storage.write(KEYS.lesson, "taken");
    this.#now = { id: game.id, interrupted: this.#table.record };
    this.#table.open(game, { practice: true });
    one("#lesson").focus();
  }

  /** The player's own game, as it is by now. */
  get #interrupted() {
    const game = this.#now?.interrupted ?? this.#table.record;
    return records.get(game.id) ?? game;
  }

  #leave(game = this.#interrupted) {
    this.#table.open(game);
    focusBoard();
  }

  /** Where the player's own game can show no lens, it is left as it is for one that can. */
  async #leaveWithLens() {
    setPreferences({ lens: "on" });
    const own = this.#interrupted;
    const { rules, position } = replay(own);
    if (hasLens(rules) && !position.won) return this.#leave();
    const game = await underRules(this.#dealer, KING_TUT.name);
    // The player has not waited for the deal.
    if (!this.running) return;
    this.#leave(game);
    const back = returnTo(this.#table, own.id, gettext("Back to the last game"));
    say(turnedTo(game), { offers: own.startedAt && !position.won ? [back] : [], stays: false });
  }

  /**
   * The address goes on naming the player's own game, so that a reload brings back both.
   * @param {number} played
   */
  #showAddress(played) {
    history.replaceState(null, "", `${linkTo(this.#interrupted)}&lesson=1&played=${played}`);
  }

  /**
   * Why a move that strays from the script is taken back.
   * @param {number} played
   */
  #objection(played) {
    const { move, automatic } = SCRIPT[played];
    if (!move) return gettext("The lesson is over.");
    if (!automatic) return gettext("For now, follow the outline.");
    // Translators: Watch is the lesson's button.
    if (!this.#watching) return gettext("Not yet. Tap Watch first.");
    return gettext("For now, watch the stock go round.");
  }

  /** A step of the table's render. */
  follow() {
    clearTimeout(this.#dealing);
    one("#lesson").toggleAttribute("hidden", !this.running);
    one("#table").toggleAttribute("data-lesson", this.running);
    if (!this.running || !this.#table.live) return;
    const { moves } = this.#table.history;
    if (moves.some((move, at) => move !== SCRIPT[at]?.move)) {
      // After the other steps have seen the move, or they would hear of its undoing first.
      return queueMicrotask(() => {
        this.#table.act(UNDO);
        say(this.#objection(moves.length - 1));
      });
    }
    const { move, words, automatic } = SCRIPT[moves.length];
    if (!automatic) this.#watching = false;
    one("#lesson-watch").hidden = !automatic || this.#watching;
    if (this.#watching && move) this.#dealing = setTimeout(() => this.#table.act(move), DEALING_MS);
    this.#showAddress(moves.length);
    pointAt(automatic ? null : move);
    // Said once, and in place of each draw that the lesson makes by itself.
    announce(one("#lesson-text").textContent === plainText(words) ? "" : words);
    illustrate(one("#lesson-text"), words);
    const step = { number: STEPS.indexOf(words) + 1, total: STEPS.length };
    setText(one("#lesson-count"), move ? gettext("Step %(number)d of %(total)d", step) : "");
    setText(
      one("#lesson-leave"),
      move ? pgettext("leave the lesson", "Skip") : pgettext("play a game", "Play"),
    );
    one("#lesson-leave").classList.toggle("primary", !move);
    one("#lesson-lens").hidden = Boolean(move);
  }
}
