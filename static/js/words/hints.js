/** What a hint says: a sentence for each of the solver's reasons. */

import { cardsOf, DRAW } from "../engine/moves.js";
import { sentence, theCard, theCards } from "./cards.js";
import { gettext } from "./gettext.js";

/** @import { Move } from "../engine/moves.js" */
/** @import { Why } from "../solver/reasons.js" */
/** @import { Words } from "./cards.js" */

/** @type {Record<Why["reason"], (why: Why) => Words>} */
const SENTENCES = {
  "nothing-to-take": ({ cards: [card] }) =>
    // Translators: in a hint, a card is "the 9 of clubs", and cards are a list of those with "and".
    sentence(gettext("Nothing can be taken yet, so draw until %(card)s comes up."), {
      card: theCard(card),
    }),
  "draw-and-leave": ({ cards: [partner, card] }) =>
    sentence(gettext("Keep drawing, and leave %(partner)s: %(card)s needs it."), {
      partner: theCard(partner),
      card: theCard(card),
    }),
  "taking-loses": ({ cards }) =>
    sentence(gettext("Keep drawing: taking %(cards)s now would lose."), { cards: theCards(cards) }),
  "pass-up": ({ cards: [card, ...tempting] }) =>
    sentence(gettext("Pass up %(cards)s for now, and draw until %(card)s comes up."), {
      cards: theCards(tempting),
      card: theCard(card),
    }),

  wins: () => gettext("This wins the game."),
  "free-king": () => gettext("A free king in the pyramid is always safe to take."),
  "take-and-leave": ({ cards: [partner, card] }) =>
    sentence(gettext("Take this, and leave %(partner)s: %(card)s needs it."), {
      partner: theCard(partner),
      card: theCard(card),
    }),
  uncovers: ({ cards: [card] }) =>
    sentence(gettext("This uncovers %(card)s in the waste."), { card: theCard(card) }),
  regroups: ({ cards: [card] }) =>
    sentence(gettext("Taking this regroups the stock and brings up %(card)s."), {
      card: theCard(card),
    }),
  "only-partner": ({ cards: [partner, card] }) =>
    // Translators: both are cards. One that opens a sentence is given a capital.
    sentence(gettext("%(partner)s is the only partner left for %(card)s."), {
      partner: theCard(partner),
      card: theCard(card),
    }),
  "only-move": () => gettext("Every other move loses."),
  frees: ({ cards }) => sentence(gettext("This frees %(cards)s."), { cards: theCards(cards) }),
  "keeps-the-win": () => gettext("This keeps the game winnable."),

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

  "left-without-partner": ({ cards: [card] }) =>
    // Translators: "it" is the move that lost the game.
    sentence(gettext("It left %(card)s without a partner."), { card: theCard(card) }),
};

/** @param {Why} why */
export const explainWhy = (why) => SENTENCES[why.reason](why);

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
