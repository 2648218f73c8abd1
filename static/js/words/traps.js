/** The credit for a win, and what is said of each trap. */

import { cardsOf } from "../engine/moves.js";
import { oneOf, sentence, theCards } from "./cards.js";
import { gettext, ngettext } from "./gettext.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Trap } from "../solver/traps.js" */

/**
 * @param {number} count The traps that were on offer.
 * @param {number} avoided
 */
export function credit(count, avoided) {
  if (!count) return gettext("No trap came your way.");
  if (!avoided) {
    return ngettext(
      "You found your way out of %(count)d trap.",
      "You found your way out of %(count)d traps.",
      count,
      { count },
    );
  }
  if (count === 1) return gettext("You avoided the only trap.");
  return ngettext(
    "You avoided %(avoided)d of %(count)d trap.",
    "You avoided %(avoided)d of %(count)d traps.",
    count,
    { avoided, count },
  );
}

/**
 * @param {Trap} trap
 * @param {number} number Counting from 1.
 * @param {number} total
 */
export const trapTitle = ({ avoided }, number, total) =>
  avoided
    ? gettext("Trap %(number)d of %(total)d: you avoided it", { number, total })
    : gettext("Trap %(number)d of %(total)d: you took it, then went back", { number, total });

/**
 * @param {Trap} trap
 * @param {readonly Card[]} doomed
 */
export function onTrap({ move }, doomed) {
  const message = doomed.length
    ? gettext("After taking %(cards)s here, you would get stuck at %(doomed)s.")
    : gettext("After taking %(cards)s here, you could no longer win.");
  return sentence(message, { cards: theCards(cardsOf(move)), doomed: oneOf(doomed) });
}
