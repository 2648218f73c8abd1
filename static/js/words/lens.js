/** What the stock lens says: two captions for the eye, and all of it for the ear. */

import { bareCard, listWithCommas, plainText, sentence, theCard } from "./cards.js";
import { gettext, ngettext } from "./gettext.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { NextPass, Place } from "../solver/lens.js" */

const NO_CARDS = gettext("The stock and the waste are empty.");

/** @param {Place[]} places */
const anySeen = (places) => places.some(({ card }) => card);

/** @param {NextPass} pass */
export function caption({ draws }) {
  if (!draws.length) return NO_CARDS;
  // Translators: one line on a small phone.
  if (!draws.some(anySeen)) return gettext("The lens remembers the cards you draw.");
  // Translators: one line on a small phone. A pass is one trip through the stock.
  return gettext("Bright cards come up on the next pass.");
}

/** @param {NextPass} pass With no card to take, the line is free to explain the picture. */
export function captionIfTaken({ draws, takeable }) {
  if (draws.flat().length < 2) return "";
  // Translators: one line on a small phone, under little piles of three cards.
  if (!takeable) return gettext("Each group is one draw of three cards.");
  // Translators: one line on a small phone. The card is drawn as a picture.
  return sentence(gettext("If you take %(card)s, ringed cards come up."), {
    card: theCard(takeable),
  });
}

/** @param {NextPass} pass */
export function spoken({ draws, takeable }) {
  const places = draws.flat();
  if (!places.length) return NO_CARDS;
  const cards = listed(places.filter((place) => place.comesUp));
  const sentences = [gettext("The next pass brings up: %(cards)s.", { cards })];
  if (takeable) sentences.push(spokenIfTaken(places, takeable));
  const threes = draws.filter(anySeen).map(listed);
  if (threes.length) {
    // `Intl` has no way to join lists of lists.
    // Translators: the cards of each draw, with a semicolon between draws.
    sentences.push(gettext("Draw by draw: %(draws)s.", { draws: threes.join("; ") }));
  }
  return sentences.join(" ");
}

/**
 * @param {Place[]} places
 * @param {Card} takeable
 */
function spokenIfTaken(places, takeable) {
  const card = theCard(takeable).name;
  const cards = listed(places.filter((place) => place.comesUpIfTaken));
  // Translators: "it" is the next pass through the stock.
  if (cards) return gettext("If you take %(card)s, it brings up: %(cards)s.", { card, cards });
  return gettext("If you take %(card)s, it brings up: nothing.", { card });
}

/** @param {Place[]} places Unseen cards always come last. */
function listed(places) {
  const names = places.flatMap(({ card }) => (card ? bareCard(card).name : []));
  const count = places.length - names.length;
  // Translators: ends a list of cards, with the number that have not been turned yet.
  if (count) names.push(ngettext("%(count)d unseen", "%(count)d unseen", count, { count }));
  return plainText(listWithCommas(names));
}
