/** What the solver's pad says of a board being entered. */

import { cardValue, RANKS } from "../../engine/cards.js";
import { PLACES, SLOTS } from "../../engine/triangle.js";
import { rankName } from "../../words/cards.js";
import { gettext, ngettext } from "../../words/gettext.js";
import {
  completed,
  EMPTY,
  firstGap,
  GONE,
  isUnderWay,
  left,
  NOWHERE,
  wastePlaces,
} from "./entry.js";

/** @import { Entry } from "./entry.js" */

/** @param {string} rank */
const named = (rank) => rankName(cardValue(rank));

/**
 * @param {Entry} entry
 * @param {number} place
 */
function placeName(entry, place) {
  if (place < SLOTS) {
    const { row, column } = PLACES[place];
    return gettext("Row %(row)d, card %(number)d", { row: row + 1, number: column + 1 });
  }
  const waste = wastePlaces(entry);
  if (waste.includes(place))
    return gettext("Waste, card %(number)d", { number: waste.indexOf(place) + 1 });
  const stockStart = (waste.at(-1) ?? SLOTS - 1) + 1;
  return gettext("Stock, card %(number)d", { number: Math.max(place - stockStart, 0) + 1 });
}

/**
 * @param {Entry} entry
 * @param {number} place
 */
export function placeLabel(entry, place) {
  const mark = completed(entry)[place];
  const values = { place: placeName(entry, place), rank: named(mark) };
  if (mark === EMPTY) return gettext("%(place)s: empty", values);
  if (mark === GONE) return gettext("%(place)s: gone", values);
  // Translators: as in "Row 3, card 2: queen".
  return gettext("%(place)s: %(rank)s", values);
}

/**
 * @param {string} rank
 * @param {number} count
 */
export function keyLabel(rank, count) {
  // Translators: a key of the pad, with how many cards of its rank are still to be entered.
  return ngettext("%(rank)s, %(count)d left", "%(rank)s, %(count)d left", count, {
    rank: named(rank),
    count,
  });
}

/**
 * What keeps a board from being solved, besides its empty places.
 * @param {Entry} entry
 */
export function surplus({ places }) {
  const rank = [...RANKS].find((each) => left(places, each) < 0);
  if (!rank) return "";
  return gettext("One %(rank)s too many. Tap the wrong one.", {
    rank: named(rank),
  });
}

/** @param {Entry} entry */
export function prompt(entry) {
  if (entry.cursor === NOWHERE && entry.filled !== undefined && !isUnderWay(entry)) {
    const rank = named(entry.places[entry.filled]);
    return gettext("The last card must be: %(rank)s. If it is, press Solve.", { rank });
  }
  if (entry.cursor === NOWHERE) return gettext("Ready. Tap any card to change it.");
  const place = placeName(entry, entry.cursor);
  if (completed(entry)[entry.cursor] !== EMPTY)
    return gettext("%(place)s: tap its new rank", { place });
  if (firstGap(entry) === NOWHERE) return gettext("%(place)s: tap its rank, or Solve", { place });
  return gettext("%(place)s: tap its rank", { place });
}

/** @param {Entry} entry Its cursor is at the gap. */
export const unfinished = (entry) =>
  gettext("%(place)s is still empty. Tap its rank, or Gone.", {
    place: placeName(entry, entry.cursor),
  });
