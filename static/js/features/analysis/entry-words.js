/** What the solver's pad says of a board being entered. */

import { cardValue, RANKS } from "../../engine/cards.js";
import { rankName } from "../../words/cards.js";
import { gettext, ngettext } from "../../words/gettext.js";
import { completed, EMPTY, GONE, isCorrecting, lastCard, left, markAt } from "./entry.js";

/** @import { Layout } from "../../engine/layouts.js" */
/** @import { Entry, Place } from "./entry.js" */

/** @param {string} rank */
const named = (rank) => rankName(cardValue(rank));

/**
 * @param {Layout} layout
 * @param {Place} place
 */
function placeName(layout, { pile, at }) {
  if (pile === "stock") return gettext("Stock, card %(number)d", { number: at + 1 });
  if (pile === "waste") return gettext("Waste, card %(number)d", { number: at + 1 });
  const { area, row, column } = layout.slots[at];
  if (area === "columns") {
    return gettext("Column %(column)d, card %(number)d", { column: column + 1, number: row + 1 });
  }
  return gettext("Row %(row)d, card %(number)d", { row: row + 1, number: column + 1 });
}

/**
 * @param {Layout} layout
 * @param {Entry} entry
 * @param {Place} place
 */
export function placeLabel(layout, entry, place) {
  const mark = markAt(entry, place);
  const values = { place: placeName(layout, place), rank: named(mark) };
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
 * The button that says that a pile has no more cards.
 * @param {Entry} entry
 * @param {Place["pile"]} pile
 */
export function endLabel(entry, pile) {
  if (pile === "pyramid") return gettext("The rest have gone");
  if (pile === "stock") return entry.stock ? gettext("End of the stock") : gettext("No stock");
  return entry.waste ? gettext("End of the waste") : gettext("No waste");
}

/**
 * What keeps a board from being solved, besides what has yet to be asked.
 * @param {Entry} entry
 */
export function surplus(entry) {
  const rank = [...RANKS].find((each) => left(entry, each) < 0);
  return rank ? gettext("One %(rank)s too many. Tap the wrong one.", { rank: named(rank) }) : "";
}

/**
 * @param {Layout} layout
 * @param {Entry} entry
 */
export function prompt(layout, entry) {
  const { cursor } = entry;
  if (!cursor && !layout.stockSize) return gettext("Every place is done. Press Solve.");
  if (!cursor) return readBack(completed(entry));
  if (cursor === "pass") return gettext("How often has the waste been turned over in this game?");
  const values = { place: placeName(layout, cursor), number: cursor.at + 1 };
  if (isCorrecting(entry)) return gettext("%(place)s: tap its new rank", values);
  if (cursor.pile === "pyramid") return gettext("%(place)s: tap its rank, or Gone", values);
  if (cursor.pile === "waste") {
    return cursor.at
      ? gettext("Waste, card %(number)d from the bottom. End with the one on top.", values)
      : gettext("Now the waste. Start with its bottom card, which was drawn first.");
  }
  const last = lastCard(entry);
  if (last) {
    return gettext("The last card must be: %(rank)s. If it ends the stock, press Solve.", {
      rank: named(last),
    });
  }
  return cursor.at
    ? gettext("Stock, card %(number)d, in the order of drawing", values)
    : gettext("Now the stock. Start with its top card, the next to be drawn.");
}

/** @param {Entry} entry What a player can check against the other game at a glance. */
function readBack({ stock, waste, pass }) {
  return [
    stock
      ? gettext("Next to be drawn: %(card)s.", { card: named(stock[0]) })
      : gettext("Stock: empty."),
    waste
      ? gettext("Top of the waste: %(card)s.", { card: named(waste.slice(-1)) })
      : gettext("Waste: empty."),
    gettext("Pass %(number)d.", { number: pass || 1 }),
  ].join(" ");
}

/**
 * Why Solve did not go on.
 * @param {Layout} layout
 * @param {Entry} entry
 * @param {Place} place
 */
export function unfinished(layout, entry, place) {
  if (place.at < entry[place.pile].length)
    return gettext("%(place)s is still empty. Tap its rank, or Gone.", {
      place: placeName(layout, place),
    });
  const button = endLabel(entry, place.pile);
  return gettext("%(place)s: tap its rank, or “%(button)s”", {
    place: placeName(layout, place),
    button,
  });
}

/** @param {Layout} layout */
export const pastTheLayout = ({ size: count }) =>
  gettext("All %(count)d places are done. Enter only the cards that are left.", { count });

export const afterOne = () =>
  gettext("Ace. A space keeps it, and 0, 1, 2 or 3 makes it 10, J, Q or K.");
