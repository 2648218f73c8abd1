/**
 * The one sentence on a losing move: what it spoils, and what to play instead. Each half is a main
 * clause that could stand alone, so any cause can be joined to any advice.
 */

import { cardsOf, DRAW, RECYCLE } from "../engine/moves.js";
import { filled, oneOf, sentence, theCard, theCards } from "./cards.js";
import { gettext, LANGUAGE } from "./gettext.js";

/** @import { Move } from "../engine/moves.js" */
/** @import { Explanation } from "../solver/explanation.js" */
/** @import { Sentence } from "./cards.js" */

/** @type {Record<Explanation["cause"], () => string>} */
const CAUSES = {
  // Translators: a cause. It is a main clause with no capital or full stop, and "that" is the move.
  needed: () => gettext("%(doomed)s needs %(partner)s"),
  regrouped: () =>
    gettext("that changes the stock’s threes and buries %(partner)s, which %(doomed)s needs"),
  buried: () => gettext("after that, %(partner)s never comes up in time for %(doomed)s"),
  stranded: () => gettext("that leaves %(doomed)s with no partner"),
  lost: () => gettext("that leaves no way to win"),
};

/** @param {Explanation} explanation */
export function explainMove(explanation) {
  const { cause, doomed, partner, foreseeable } = explanation;
  const clauses = {
    cause: filled(CAUSES[cause](), {
      doomed: oneOf(doomed),
      partner: partner ? theCard(partner) : "",
    }),
    advice: advice(explanation),
  };
  const message = foreseeable
    ? // Translators: joins a cause to its advice, which is an imperative. A colon will also do.
      gettext("%(cause)s, so %(advice)s.")
    : gettext("You could not have known, but %(cause)s, so %(advice)s.");
  const [first, ...rest] = sentence(message, clauses);
  const opening =
    typeof first === "string" ? first[0].toLocaleUpperCase(LANGUAGE) + first.slice(1) : first;
  return [opening, ...rest];
}

/**
 * @param {Explanation} explanation
 * @returns {Sentence}
 */
function advice({ played, cause, doomed, partner, instead }) {
  const last = instead[instead.length - 1];
  const cards = cardsOf(last);
  if (!cards.length) return [dealing(last, cause === "needed")];
  const alreadyNamed = doomed.length === 1 && cards.every((c) => c === partner || c === doomed[0]);
  const atOnce = instead.length === 1;
  if (alreadyNamed && atOnce) {
    // Translators: advice. It is an imperative with no capital or full stop.
    return [gettext("pair those two instead")];
  }
  if (alreadyNamed) return [gettext("draw until you can pair those two")];
  const values = { cards: theCards(cards) };
  if (!atOnce) return filled(gettext("draw until you can pair %(cards)s"), values);
  if (!cardsOf(played).length) return filled(gettext("take %(cards)s before you draw"), values);
  const keeping = cause === "needed" && !cards.includes(partner ?? "");
  if (keeping) return filled(gettext("save it, and take %(cards)s instead"), values);
  return filled(gettext("take %(cards)s instead"), values);
}

/**
 * @param {Move} move
 * @param {boolean} keeping The cause has just named a card to keep.
 */
function dealing(move, keeping) {
  // Translators: "it" is a card.
  if (keeping && move === DRAW) return gettext("save it, and draw instead");
  if (keeping) return gettext("save it, and turn the waste over instead");
  return move === DRAW ? gettext("draw instead") : gettext("turn the waste over instead");
}

/**
 * The guide's heading.
 * @param {Move} move
 */
export function takenBack(move) {
  if (move === DRAW) return gettext("Taken back: your draw");
  if (move === RECYCLE) return gettext("Taken back: turning the waste over");
  return sentence(gettext("Taken back: %(cards)s"), { cards: theCards(cardsOf(move)) });
}

/**
 * The review's heading.
 * @param {Move} move
 * @param {number} number Counting from 1.
 */
export function youPlayed(move, number) {
  if (move === DRAW) return gettext("Move %(number)d: you drew", { number });
  if (move === RECYCLE) return gettext("Move %(number)d: you turned the waste over", { number });
  const cards = theCards(cardsOf(move));
  return sentence(gettext("Move %(number)d: you took %(cards)s"), { number, cards });
}
