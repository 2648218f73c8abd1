/**
 * The one sentence on a losing move: what it spoils, and what to play instead. Each half is a main
 * clause that could stand alone, so any cause can be joined to any advice.
 */

import { cardsOf, DRAW, RECYCLE } from "../engine/moves.js";
import { filled, oneOf, paragraph, sentence, theCard, theCards } from "./cards.js";
import { gettext, LANGUAGE } from "./gettext.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Explanation } from "../solver/explanation.js" */
/** @import { Sentence } from "./cards.js" */

/** @param {Explanation} explanation */
export function explainMove(explanation) {
  const { card, atRisk, shifts, foreseeable } = explanation;
  const cards = {
    card: card ? theCard(card) : "",
    stuck: oneOf(atRisk),
    taken: shifts ? theCard(shifts) : "",
  };
  const clauses = { cause: filled(cause(explanation), cards), advice: advice(explanation) };
  // Translators: joins a cause to its advice, which is an imperative. A colon will also do.
  const [first, ...rest] = sentence(gettext("%(cause)s, so %(advice)s."), clauses);
  const opening =
    typeof first === "string" ? first[0].toLocaleUpperCase(LANGUAGE) + first.slice(1) : first;
  const told = [opening, ...rest];
  return foreseeable ? told : paragraph([told, gettext("You could not have known.")]);
}

/** @param {Explanation} explanation */
function cause({ cause: code, card, atRisk }) {
  const named = atRisk.length > 0;
  switch (code) {
    case "needed":
      // Translators: a cause. It is a main clause with no capital or full stop, and "that" is the move.
      return gettext("%(stuck)s needs %(card)s");
    case "shifted":
      if (named)
        return gettext("taking %(taken)s shifts the stock, and %(stuck)s never gets %(card)s");
      if (card) return gettext("taking %(taken)s shifts the stock and hides %(card)s from you");
      return gettext("taking %(taken)s shifts the stock and hides a card that you need");
    case "unshifted":
      if (named)
        return gettext(
          "taking %(taken)s would shift the stock and bring up %(card)s for %(stuck)s",
        );
      if (card)
        return gettext("taking %(taken)s would shift the stock and bring up %(card)s for you");
      return gettext("taking %(taken)s would shift the stock and bring up a card that you need");
    case "in-the-way":
      return gettext("you need to uncover %(stuck)s in time, and %(card)s is in the way");
    case "last-pass":
      return gettext("the last pass would end before %(stuck)s could meet %(card)s");
    default:
      if (named) return gettext("that looks safe, but you would get stuck later at %(stuck)s");
      return gettext("that looks safe, but you would get stuck later");
  }
}

/**
 * @param {Explanation} explanation
 * @returns {Sentence}
 */
function advice({ played, cause: code, card, atRisk, instead, awaited }) {
  const next = instead[instead.length - 1];
  const [cards, taken] = [cardsOf(next), cardsOf(played)];
  const besides = (/** @type {Card[]} */ pair, /** @type {Card} */ one) =>
    theCard(pair.filter((each) => each !== one)[0]);
  if (awaited) {
    // Translators: advice. It is an imperative with no capital or full stop.
    const message = gettext("wait for %(card)s from the stock and pair it with %(other)s");
    return filled(message, { card: theCard(awaited), other: besides(cards, awaited) });
  }
  const values = { cards: theCards(cards) };
  if (!taken.length) return filled(gettext("take %(cards)s before you draw"), values);
  const [kept] = cards.filter((each) => taken.includes(each));
  if (!kept) return filled(code === "needed" ? keeping(next) : leaving(next), values);
  if (kept === card && cards.includes(atRisk[0])) return [gettext("pair those two instead")];
  return filled(gettext("pair %(card)s with %(right)s, not %(wrong)s"), {
    card: theCard(kept),
    right: besides(cards, kept),
    wrong: besides(taken, kept),
  });
}

/** @param {Move} next */
function keeping(next) {
  // Translators: "it" is a card.
  if (next === DRAW) return gettext("keep it for later and draw");
  if (next === RECYCLE) return gettext("keep it for later and turn the waste over");
  return gettext("keep it for later and take %(cards)s");
}

/** @param {Move} next */
function leaving(next) {
  // Translators: "that" is a pair or a king.
  if (next === DRAW) return gettext("leave that for now and draw");
  if (next === RECYCLE) return gettext("leave that for now and turn the waste over");
  return gettext("leave that for now and take %(cards)s");
}

/**
 * The guide's heading.
 * @param {Move} move
 */
export function takenBack(move) {
  if (move === DRAW) return gettext("Taken back: drawing would lose");
  if (move === RECYCLE) return gettext("Taken back: turning the waste would lose");
  return sentence(gettext("Taken back: %(cards)s would lose"), { cards: theCards(cardsOf(move)) });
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
