/**
 * The one sentence on a losing move: what it spoils, and what to play instead. Each half is a main
 * clause that could stand alone, so any cause can be joined to any advice.
 */

import { cardsOf, DRAW, RECYCLE } from "../engine/moves.js";
import { filled, oneOf, paragraph, sentence, theCard, theCards } from "./cards.js";
import { gettext, LANGUAGE, ngettext } from "./gettext.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Explanation } from "../solver/explanation.js" */
/** @import { Sentence } from "./cards.js" */

/** @param {Explanation} explanation */
export function explainMove(explanation) {
  const { cause: code, card, atRisk, missed, piles } = explanation;
  const cards = {
    card: card ? theCard(card) : "",
    stuck: located(atRisk, piles),
    both: theCards(atRisk),
    missed: missed ? theCard(missed) : "",
  };
  const plain = code === "needed";
  const clauses = {
    cause: filled(cause(explanation), cards),
    advice: (plain && afterNeed(explanation)) || advice(explanation),
  };
  // A cause that is plain to see leads. Any other is easier to follow once the advice is known.
  const message = plain
    ? // Translators: each joins a cause to its advice, which is an imperative.
      gettext("%(cause)s, so %(advice)s.")
    : gettext("%(advice)s: %(cause)s.");
  const [first, ...rest] = sentence(message, clauses);
  const opening =
    typeof first === "string" ? first[0].toLocaleUpperCase(LANGUAGE) + first.slice(1) : first;
  return paragraph([[opening, ...rest], ...excuse(explanation)]);
}

/** @param {Explanation} explanation Without odds, nothing is known of the unseen cards. */
function excuse({ judgement, odds }) {
  if (judgement === "gamble") return [gettext("The unseen cards lay badly.")];
  return judgement === "luck" && odds ? [gettext("You could not have known.")] : [];
}

/**
 * A card that is out of sight would be hunted for in the layout.
 * @param {Card[]} cards One of them is meant.
 * @param {Explanation["piles"]} piles
 */
function located(cards, piles) {
  const card = oneOf(cards);
  const pile = cards.length === 1 && piles[cards[0]];
  if (pile === "stock") return filled(gettext("%(card)s in the stock"), { card });
  return pile === "waste" ? filled(gettext("%(card)s lower in the waste"), { card }) : card;
}

/** @param {Explanation} explanation */
function cause({ cause: code, atRisk, missed }) {
  const named = atRisk.length > 0;
  switch (code) {
    case "needed":
      // Translators: a cause. It is a main clause with no capital or full stop.
      return gettext("%(stuck)s needs %(card)s");
    case "short":
      if (atRisk.length === 1) return gettext("otherwise %(stuck)s gets no partner");
      return gettext("otherwise there are not enough partners for %(both)s");
    case "shifted":
      if (missed)
        return gettext(
          "taking %(card)s changes which cards come up next pass, and buries %(missed)s, a partner for %(stuck)s",
        );
      if (named)
        return gettext(
          "taking %(card)s changes which cards come up, and later %(stuck)s would get no partner",
        );
      return gettext(
        "taking %(card)s changes which cards come up, and later you would miss one that you need",
      );
    case "unshifted":
      if (missed)
        return gettext(
          "with %(card)s gone, different cards come up next pass, including %(missed)s for %(stuck)s",
        );
      if (named)
        return gettext(
          "with %(card)s gone, different cards come up, including a partner for %(stuck)s",
        );
      return gettext("with %(card)s gone, different cards come up, including one that you need");
    case "in-the-way":
      return gettext("otherwise %(card)s blocks the way up to %(stuck)s until it is too late");
    case "spared":
      if (named) return gettext("that saves %(card)s for %(stuck)s, and avoids a dead end later");
      return gettext(
        "that saves %(card)s for a card still in the stock, and avoids a dead end later",
      );
    default:
      if (named) return gettext("otherwise you reach a dead end later, with %(stuck)s left over");
      return gettext("otherwise you reach a dead end later");
  }
}

/**
 * @param {Explanation} explanation
 * @returns {Sentence}
 */
function advice({ played, cause: code, instead: next, savedFor, piles }) {
  const [cards, taken] = [cardsOf(next), cardsOf(played)];
  const values = { cards: theCards(cards), taken: theCards(taken) };
  // Translators: advice. It is an imperative with no capital or full stop.
  if (!taken.length) return filled(gettext("take %(cards)s before you draw"), values);
  const kept = cards.find((each) => taken.includes(each));
  if (kept) {
    const [right, wrong] = [cards, taken].map((pair) => theCards(pair.filter((c) => c !== kept)));
    const message = gettext("pair %(card)s with %(right)s, not %(wrong)s");
    return filled(message, { card: theCard(kept), right, wrong });
  }
  if (cards.length) return filled(gettext("leave %(taken)s, and take %(cards)s instead"), values);
  if (savedFor) {
    const message =
      next === DRAW
        ? gettext("draw, and save %(card)s for %(partner)s")
        : gettext("turn the waste over, and save %(card)s for %(partner)s");
    // Drawing seems only to bury a card of the waste, unless the next pass is spoken of.
    const comesRound = code === "unshifted" && piles[savedFor.partner] === "waste";
    const partner = comesRound
      ? filled(gettext("%(card)s on the next pass"), { card: theCard(savedFor.partner) })
      : located([savedFor.partner], piles);
    return filled(message, { card: theCard(savedFor.card), partner });
  }
  if (next === DRAW) return filled(gettext("leave %(taken)s for now, and draw"), values);
  return filled(gettext("leave %(taken)s for now, and turn the waste over"), values);
}

/**
 * Shorter advice, for when the cause has just named a card and the one that needs it.
 * @param {Explanation} explanation
 * @returns {Sentence | null}
 */
function afterNeed({ played, card, atRisk, instead: next }) {
  const [cards, taken] = [cardsOf(next), cardsOf(played)];
  if (!card || !taken.length) return null;
  if (cards.includes(card) && cards.includes(atRisk[0])) return [gettext("pair those two instead")];
  if (cards.some((each) => taken.includes(each))) return null;
  const values = { card: theCard(card), cards: theCards(cards) };
  if (next === DRAW) return filled(gettext("keep %(card)s for later and draw"), values);
  if (next === RECYCLE)
    return filled(gettext("keep %(card)s for later and turn the waste over"), values);
  return filled(gettext("keep %(card)s for later, and take %(cards)s"), values);
}

/**
 * The guide's heading.
 * @param {Move} move
 * @param {number} count How many moves were taken back, that one included.
 */
export function takenBack(move, count) {
  // Translators: follows the guide's heading, when later moves went back too.
  const far = ngettext("(%(count)d move back)", "(%(count)d moves back)", count, { count });
  return paragraph([wouldLose(move), ...(count > 1 ? [far] : [])]);
}

/** @param {Move} move */
function wouldLose(move) {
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
