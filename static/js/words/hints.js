/** What a hint says: a sentence for each of the solver's reasons. */

import { cardsOf, DRAW } from "../engine/moves.js";
import { oneOf, paragraph, sentence, theCard, theCards } from "./cards.js";
import { cause, fates } from "./doom.js";
import { gettext } from "./gettext.js";

/** @import { Move } from "../engine/moves.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { Why } from "../solver/reasons.js" */
/** @import { Words } from "./cards.js" */

/** @type {Record<Why["reason"], (why: Why) => Words>} */
const SENTENCES = {
  "take-and-leave": ({ cards: [partner, card] }) =>
    // Translators: in a hint, a card is "the 9 of clubs", and cards are a list of those with "and".
    sentence(gettext("Take this, and leave %(partner)s: %(card)s needs it."), {
      partner: theCard(partner),
      card: theCard(card),
    }),
  "draw-and-leave": ({ cards: [partner, card] }) =>
    sentence(gettext("Keep drawing, and leave %(partner)s: %(card)s needs it."), {
      partner: theCard(partner),
      card: theCard(card),
    }),
  "take-not-that": (why) =>
    // Translators: a trapped card can never leave. There may be several, joined by "or".
    warning(gettext("Take this, not %(cards)s: that leaves %(doomed)s trapped."), why),
  "draw-past": (why) => warning(gettext("Draw past %(cards)s, or %(doomed)s gets trapped."), why),
  "take-now": (why) =>
    warning(gettext("Take this before you draw, or %(doomed)s gets trapped."), why),
  "taking-loses": (why) =>
    warning(gettext("Follow the outline: taking %(cards)s would lose."), why),
  "dealing-loses": () => gettext("Take this now: drawing would lose."),

  "draw-until": ({ cards: [card] }) =>
    sentence(gettext("Nothing can be taken yet, so draw until %(card)s comes up."), {
      card: theCard(card),
    }),
  "draw-on": () => gettext("Nothing can be taken yet, so draw."),

  wins: () => gettext("This wins the game."),
  "free-king": () => gettext("A free king in the pyramid is always safe to take."),
  uncovers: ({ cards: [card] }) =>
    sentence(gettext("This uncovers %(card)s in the waste."), { card: theCard(card) }),
  regroups: ({ cards: [card] }) =>
    sentence(gettext("Taking this regroups the stock and brings up %(card)s."), {
      card: theCard(card),
    }),
  "regroups-unseen": () => gettext("Taking this regroups the stock."),
  "only-partner": ({ cards: [partner, card] }) =>
    // Translators: both are cards. One that opens a sentence is given a capital.
    sentence(gettext("%(partner)s is the only partner that %(card)s can reach."), {
      partner: theCard(partner),
      card: theCard(card),
    }),
  frees: ({ cards }) => sentence(gettext("This frees %(cards)s."), { cards: theCards(cards) }),
  safe: () => gettext("This is safe to take: it traps nothing."),

  won: () => gettext("The game is won."),
  "cannot-tell": () => gettext("The search cannot tell whether this game can still be won."),
  "never-winnable": () => gettext("This deal could never be won."),
  "perhaps-never-winnable": () =>
    gettext("No win is left. The search cannot tell if there ever was one."),
  "lost-at-move": ({ moveNumber = 0 }) =>
    gettext("No win is left. It was winnable until move %(number)d.", { number: moveNumber }),
  "lost-at-move-or-later": ({ moveNumber = 0 }) =>
    gettext("No win is left. It was winnable until at least move %(number)d.", {
      number: moveNumber,
    }),
};

/** @param {Why} why */
export const explainWhy = (why) => SENTENCES[why.reason](why);

/**
 * @param {string} message
 * @param {Why} why
 */
function warning(message, { cards, doom }) {
  return sentence(message, { cards: theCards(cards), doomed: oneOf(doom?.cards ?? []) });
}

/**
 * @param {Why} why
 * @param {Rules} rules
 */
export function explainHint(why, rules) {
  if (why.reason === "free-king" && !rules.isUsual) {
    return gettext("A free king is always safe to take.");
  }
  // Where only the aces must go, a safe move may well trap some other card.
  if (why.reason === "safe" && rules.goal === "aces") {
    return gettext("This is safe to take: the aces can still go.");
  }
  const sentences = [explainWhy(why), ...fates(why.partners ?? [])];
  if (why.beyondSight) sentences.push(beyondSight(rules));
  else if (why.doom) sentences.push(cause(why.doom));
  return paragraph(sentences);
}

/** @param {Rules} rules Looking can lose a game in mid-pass, which is why it is to be undone. */
function beyondSight({ passes }) {
  if (passes) return gettext("The reason lies among cards that you have not seen.");
  return gettext("The reason lies among unseen cards: look through the stock, then undo.");
}

/** @param {Move} move */
export function instruction(move) {
  const cards = cardsOf(move);
  if (cards.length) return sentence(gettext("Take %(cards)s."), { cards: theCards(cards) });
  // Translators: an instruction, to turn cards from the stock.
  return move === DRAW ? gettext("Draw.") : gettext("Turn the waste over.");
}

/** @param {Move} removal One that is legal, and not known to win. */
export const mayStillTake = (removal) =>
  sentence(gettext("You may still take %(cards)s."), { cards: theCards(cardsOf(removal)) });
