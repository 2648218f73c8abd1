/** Why some cards can never all leave, for hints and the review alike. */

import { cardValue, KING } from "../engine/cards.js";
import { oneOf, paragraph, rankName, sentence, theCards } from "./cards.js";
import { gettext, ngettext, pgettext } from "./gettext.js";

/** @import { Doom, Fate, Partner } from "../solver/doom.js" */
/** @import { Sentence } from "./cards.js" */

/** @type {Record<Fate, (count: number) => string>} In the order in which they are told. */
const FATES = {
  // Translators: what befalls the partners of a card that can never leave. "It" is that card.
  gone: (count) => ngettext("%(cards)s is gone.", "%(cards)s are gone.", count),
  taken: () => gettext("%(cards)s is taken."),
  above: (count) =>
    ngettext(
      "%(cards)s stays covered until it goes.",
      "%(cards)s stay covered until it goes.",
      count,
    ),
  below: (count) =>
    ngettext("%(cards)s must go before it is free.", "%(cards)s must go before it is free.", count),
  spent: (count) =>
    ngettext(
      "%(cards)s would be needed lower down.",
      "%(cards)s would be needed lower down.",
      count,
    ),
  covered: (count) =>
    ngettext(
      "%(cards)s would stay covered too long.",
      "%(cards)s would stay covered too long.",
      count,
    ),
  buried: (count) =>
    ngettext("%(cards)s would stay buried.", "%(cards)s would stay buried.", count),
  late: (count) =>
    ngettext("%(cards)s would not come up in time.", "%(cards)s would not come up in time.", count),
  apart: (count) =>
    ngettext("%(cards)s would never meet it.", "%(cards)s would never meet it.", count),
  shared: () => gettext("They must share %(cards)s."),
};

// Translators: each of these is pinned to a card, so there is room for about nine letters.
const USED_UP = pgettext("on a partner", "used up");
const TOO_LATE = pgettext("on a partner", "too late");

/** @type {Record<Fate | "doomed", string>} */
export const TAGS = {
  doomed: pgettext("on a card that can never be paired", "stuck"),
  gone: pgettext("on a partner", "gone"),
  taken: pgettext("on a partner", "taken"),
  above: pgettext("on a partner", "covered"),
  below: USED_UP,
  spent: USED_UP,
  covered: TOO_LATE,
  buried: pgettext("on a partner", "buried"),
  late: TOO_LATE,
  apart: TOO_LATE,
  shared: pgettext("on a partner", "shared"),
};

/** The fates that a player is least likely to see unaided come first. */
const MOST_TELLING = [
  "shared",
  "buried",
  "late",
  "apart",
  "spent",
  "covered",
  "above",
  "below",
  "gone",
];

/**
 * A sentence for each fate.
 * @param {readonly Partner[]} partners
 * @returns {Sentence[]}
 */
export const fates = (partners) =>
  Object.entries(FATES).flatMap(([fate, message]) => {
    const cards = partners.filter((partner) => partner.fate === fate).map(({ card }) => card);
    return cards.length ? [sentence(message(cards.length), { cards: theCards(cards) })] : [];
  });

/**
 * There is room in words for what the move took, and one more fate. The rest are shown on the cards.
 * @param {Doom} doom
 */
function worthTelling({ reason, partners }) {
  if (reason === "either") return [];
  const told = MOST_TELLING.find((fate) => partners.some((partner) => partner.fate === fate));
  return partners.filter(({ fate }) => fate === told || fate === "taken");
}

/**
 * What keeps the doomed cards from leaving, and why that matters if it is not plain.
 * @param {Doom} doom
 */
export function cause(doom) {
  if (!doom.strandsAnAce) return obstacle(doom);
  return paragraph([obstacle(doom), gettext("So an ace can never be paired.")]);
}

/** @param {Doom} doom */
function obstacle(doom) {
  const told = worthTelling(doom);
  if (told.length) return paragraph(fates(told));
  if (doom.reason === "either" && doom.cards.length === 2) {
    if (doom.inAnyOrder) return gettext("Each uses up a card that the other needs.");
    return gettext("The order of the stock lets only one go.");
  }
  if (doom.inAnyOrder) return gettext("Too few partners are within reach.");
  return gettext("The stock cannot bring up partners in time.");
}

/** @param {Doom} doom */
export function whatIsLeft({ reason, cards, inAnyOrder }) {
  if (reason === "ranks" && !inAnyOrder) {
    // Up to eight cards of the stock, which are too many to list.
    const value = cardValue(cards[0]);
    const ranks = { rank: rankName(value), partner: rankName(KING - value) };
    // Translators: both are ranks, such as "queen" or "9".
    return gettext("Some %(rank)s and some %(partner)s would always be left over.", ranks);
  }
  if (cards.some((card) => cardValue(card) === KING)) {
    return sentence(gettext("%(cards)s would always be left over."), { cards: oneOf(cards) });
  }
  return sentence(neverPaired(cards.length), { cards: theCards(cards) });
}

/** @param {Doom} doom */
export const explainDoom = (doom) => paragraph([whatIsLeft(doom), cause(doom)]);

/**
 * What the tags on the cards add to those words, for a player who listens.
 * @param {Doom} doom
 */
export function untold(doom) {
  const told = worthTelling(doom);
  return fates(doom.partners.filter((partner) => !told.includes(partner)));
}

/** @param {number} count */
function neverPaired(count) {
  if (count === 1) return gettext("%(cards)s could never be paired.");
  if (count === 2) return gettext("%(cards)s could never both be paired.");
  return gettext("%(cards)s could never all be paired.");
}
