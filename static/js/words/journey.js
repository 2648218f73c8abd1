/** The journey's words. Those that a page has too are the twins of `games/journey/wording.py`. */

import { gettext, ngettext } from "./gettext.js";

/** @param {number} count */
export const starCount = (count) => ngettext("%(count)d star", "%(count)d stars", count, { count });

/** @param {number} count */
export const ankhsLeft = (count) =>
  count
    ? ngettext("%(count)d ankh is left.", "%(count)d ankhs are left.", count, { count })
    : gettext("No ankhs are left.");

/** @type {(number: number, stars: number, isOpen: boolean) => string} */
export function chamberLabel(number, stars, isOpen) {
  if (!isOpen) return gettext("Chamber %(number)d, not open yet", { number });
  if (!stars) return gettext("Chamber %(number)d", { number });
  return gettext("Chamber %(number)d, %(stars)s", { number, stars: starCount(stars) });
}

/** @type {(number: number, total: number) => string} */
export const chamberName = (number, total) =>
  gettext("Chamber %(number)d of %(total)d", { number, total });

/** @type {(tomb: string, number: number) => string} */
export const chamberTitle = (tomb, number) =>
  gettext("%(tomb)s, chamber %(number)d", { tomb, number });

/** @type {(tomb: string, number: number) => string} */
export const wayOn = (tomb, number) =>
  gettext("Play %(tomb)s, chamber %(number)d", { tomb, number });

/** @param {number} count */
export const leftForTreasure = (count) =>
  ngettext(
    "Clear %(count)d more chamber to win this tomb’s treasure.",
    "Clear %(count)d more chambers to win this tomb’s treasure.",
    count,
    { count },
  );
