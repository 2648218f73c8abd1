/** The one-minute lesson: a few moves of a real deal, in a game that is never stored. */

import { UNDO } from "../../engine/history.js";
import { DRAW, RECYCLE } from "../../engine/moves.js";
import { KING_TUT } from "../../engine/rules.js";
import { records, storage } from "../../site/device.js";
import { element, one, setText } from "../../site/dom.js";
import { setPreferences } from "../../site/preferences.js";
import { KEYS } from "../../store/keys.js";
import { newRecord } from "../../store/records.js";
import { illustrate } from "../../table/chips.js";
import { pointAt } from "../../table/pointing.js";
import { announce, say } from "../../table/say.js";
import { plainText, sentence, theCard } from "../../words/cards.js";
import { gettext, pgettext } from "../../words/gettext.js";

/** @import { GameRecord } from "../../store/records.js" */
/** @import { Table } from "../../game/table.js" */
/** @import { Words } from "../../words/cards.js" */

/**
 * @typedef {object} Cue What the lesson wants next, and what it says meanwhile.
 * @property {string | null} move
 * @property {Words} words
 * @property {boolean} [automatic] The lesson plays it, while the player watches.
 * @property {string} [spotlight] A card to pick out in the lens.
 */

const DEAL = "6477";
const DEALING_MS = 400;

/** @param {Words} words */
const dealingRound = (words) =>
  [...Array(7).fill(DRAW), RECYCLE, DRAW].map((move) => ({ move, words, automatic: true }));

/** @type {Cue[]} One for each move. */
const SCRIPT = [
  {
    move: "4s+9h",
    words: sentence(
      gettext(
        // Translators: in the lesson, every placeholder is a card, drawn as a picture.
        "Clear the pyramid by taking uncovered pairs that make 13. Tap %(card)s, then %(partner)s.",
      ),
      { card: theCard("4s"), partner: theCard("9h") },
    ),
  },
  {
    move: "Ks",
    words: sentence(
      gettext("An ace is 1, a jack 11, a queen 12. A king is 13, so it goes alone. Tap %(king)s."),
      { king: theCard("Ks") },
    ),
  },
  {
    move: DRAW,
    words: gettext(
      "No pair is left, so tap the stock to draw. Three cards turn, and only the top one plays.",
    ),
  },
  ...dealingRound(
    gettext(
      "Only every third card comes up, the same ones on each pass. Watch the stock go round.",
    ),
  ),
  {
    move: "Ac+Qh",
    words: sentence(
      gettext(
        "To clear %(seven)s you want %(six)s, but it stays buried. Tap %(ace)s, then %(queen)s. The bottom row shows that this brings it up.",
      ),
      { seven: theCard("7c"), six: theCard("6h"), ace: theCard("Ac"), queen: theCard("Qh") },
    ),
    spotlight: "6h",
  },
  ...dealingRound(
    gettext("Each later card has moved along by one. Watch the stock go round again."),
  ),
  {
    move: "6h+7c",
    words: sentence(gettext("Now %(six)s comes up. Tap it, then %(seven)s."), {
      six: theCard("6h"),
      seven: theCard("7c"),
    }),
  },
  {
    move: null,
    words: gettext(
      "That is the game: which card to take, and which to leave. The lens below is in Settings.",
    ),
  },
];
const STEPS = [...new Set(SCRIPT.filter(({ move }) => move).map(({ words }) => words))];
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
        say(
          moves.length < SCRIPT.length
            ? gettext("For now, follow the outline.")
            : gettext("The lesson is over."),
        );
      });
    }
    const { move, words, automatic } = SCRIPT[moves.length];
    if (!automatic) this.#watching = false;
    one("#lesson-watch").hidden = !automatic || this.#watching;
    if (this.#watching && move) this.#dealing = setTimeout(() => this.#table.act(move), DEALING_MS);
    one("#lesson").toggleAttribute("data-before-lens", !this.needsLens);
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

/**
 * To a newcomer, until their first move. It lies where the removed cards will, in nothing's way.
 * @param {Table} table
 * @param {Lesson} lesson
 */
export function offerLesson(table, lesson) {
  if (storage.read(KEYS.lesson) || records.all().some((game) => game.startedAt)) return;
  const offer = element(
    "button",
    { id: "lesson-offer", type: "button" },
    gettext("Learn in a minute"),
  );
  offer.addEventListener("click", () => lesson.start());
  one("#board").before(offer);
  table.onChange(() => {
    if (table.history.moves.length || table.practice) offer.remove();
  });
}
