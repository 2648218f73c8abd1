/** The one-minute lesson: a few moves of a real deal, in a game that is never stored. */

import { UNDO } from "../../engine/history.js";
import { DRAW, RECYCLE } from "../../engine/moves.js";
import { KING_TUT } from "../../engine/rules.js";
import { records, storage } from "../../site/device.js";
import { one, setText } from "../../site/dom.js";
import { setPreferences } from "../../site/preferences.js";
import { KEYS } from "../../store/keys.js";
import { newRecord } from "../../store/records.js";
import { illustrate } from "../../table/chips.js";
import { pointAt } from "../../table/pointing.js";
import { announce, say } from "../../table/say.js";

/** @import { GameRecord } from "../../store/records.js" */
/** @import { Table } from "../../game/table.js" */

const DEAL = "6477";
const DEALING_MS = 400;

/** @param {string} text */
const dealingRound = (text) =>
  [...Array(7).fill(DRAW), RECYCLE, DRAW].map((move) => ({ move, text, automatic: true }));

/** @type {{ move: string | null, text: string, automatic?: boolean, spotlight?: string }[]} One for each move. */
const SCRIPT = [
  {
    move: "4s+9h",
    text: "Clear the pyramid by taking uncovered pairs that make 13. Tap the 4 of spades, then the 9 of hearts.",
  },
  {
    move: "Ks",
    text: "An ace is 1, a jack 11, a queen 12. A king is 13, so it goes alone. Tap the king of spades.",
  },
  {
    move: DRAW,
    text: "No pair is left, so tap the stock to draw. Three cards turn, and only the top one plays.",
  },
  ...dealingRound(
    "Only every third card comes up, the same ones on each pass. Watch the stock go round.",
  ),
  {
    move: "Ac+Qh",
    text: "To clear the 7 of clubs you want the 6 of hearts, but it stays buried. Tap the ace of clubs, then the queen of hearts. The bottom row shows that this brings it up.",
    spotlight: "6h",
  },
  ...dealingRound("Each later card has moved along by one. Watch the stock go round again."),
  { move: "6h+7c", text: "Now the 6 of hearts comes up. Tap it, then the 7 of clubs." },
  {
    move: null,
    text: "That is the game: which card to take, and which to leave. The lens below is in Settings.",
  },
];
const STEPS = [...new Set(SCRIPT.filter(({ move }) => move).map(({ text }) => text))];
const LENS_FROM = SCRIPT.findIndex(({ automatic }) => automatic);

export class Lesson {
  #table;
  /** @type {{ id: string, interrupted: GameRecord } | null} */
  #now = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #dealing;
  /** The stock turns by itself only once the player has read why, and asked. */
  #watching = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.onChange(() => this.#follow());
    one("#lesson-watch").addEventListener("click", () => {
      this.#watching = true;
      one("#lesson").focus();
      this.#follow();
    });
    one("#lesson-leave").addEventListener("click", () => this.#leave());
    one("#lesson-lens").addEventListener("click", () => {
      setPreferences({ lens: "on" });
      this.#leave();
    });
  }

  get running() {
    return this.#now?.id === this.#table.record.id;
  }

  get needsLens() {
    return this.#table.history.moves.length >= LENS_FROM;
  }

  get spotlight() {
    return this.running ? SCRIPT[this.#table.history.moves.length]?.spotlight : undefined;
  }

  start() {
    const game = newRecord({ rules: KING_TUT.name, deal: DEAL });
    storage.write(KEYS.lesson, "taken");
    this.#now = { id: game.id, interrupted: this.#table.record };
    this.#table.open(game, { practice: true });
    one("#lesson").focus();
  }

  #leave() {
    if (!this.#now) return;
    const { interrupted } = this.#now;
    this.#table.open(records.get(interrupted.id) ?? interrupted);
    one("#stock").focus();
  }

  #follow() {
    clearTimeout(this.#dealing);
    one("#lesson").hidden = !this.running;
    if (!this.running || !this.#table.live) return;
    const { moves } = this.#table.history;
    if (moves.some((move, at) => move !== SCRIPT[at]?.move)) {
      // After the other listeners have seen the move, or they would hear of its undoing first.
      return queueMicrotask(() => {
        this.#table.act(UNDO);
        say(moves.length < SCRIPT.length ? "For now, follow the outline." : "The lesson is over.");
      });
    }
    const { move, text, automatic } = SCRIPT[moves.length];
    if (!automatic) this.#watching = false;
    one("#lesson-watch").hidden = !automatic || this.#watching;
    if (this.#watching && move) this.#dealing = setTimeout(() => this.#table.act(move), DEALING_MS);
    pointAt(automatic ? null : move);
    // Said once, and in place of each draw that the lesson makes by itself.
    announce(one("#lesson-text").textContent === text ? "" : text);
    illustrate(one("#lesson-text"), text);
    setText(one("#lesson-count"), move ? `Step ${STEPS.indexOf(text) + 1} of ${STEPS.length}` : "");
    setText(one("#lesson-leave"), move ? "Skip" : "Play");
    one("#lesson-leave").classList.toggle("primary", !move);
    one("#lesson-lens").hidden = Boolean(move);
  }
}

/**
 * To a newcomer, until their first move. It lies where the removed cards will, in nothing's way.
 * @param {Table} table
 * @param {Lesson} lesson
 */
export function offerLesson(table, lesson) {
  if (storage.read(KEYS.lesson) || records.all().some((game) => game.startedAt)) return;
  const offer = document.createElement("button");
  Object.assign(offer, {
    id: "lesson-offer",
    type: "button",
    textContent: "Learn in a minute",
  });
  offer.addEventListener("click", () => lesson.start());
  one("#board").before(offer);
  table.onChange(() => {
    if (table.history.moves.length || table.practice) offer.remove();
  });
}
