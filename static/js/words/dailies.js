/** The names of the dailies, and a result on one. The twin of part of `games/table/wording.py`. */

import { kindOf } from "../daily-kinds.js";
import { gettext, LANGUAGE, ngettext } from "./gettext.js";
import { TITLES } from "./titles.generated.js";

/**
 * The day has one Pyramid, so its name need not say which.
 * @param {string} rules
 */
export const dailyTitle = (rules) => TITLES[kindOf(rules) === "pyramid" ? "pyramid" : rules];

/**
 * What someone who plays another game must know of a daily's. It fits below the cards.
 * @param {string} rules
 */
export const dailyLine = (rules) =>
  ({
    "relaxed-pyramid": gettext("Microsoft’s rules, which we call Relaxed Pyramid."),
    "king-tut": gettext("Draw three at a time, as often as you like."),
    giza: gettext("Every card is face up, and all must go."),
    "four-aces": gettext("Only the four aces must go."),
    triangle: gettext("Upside down, and the stock must go too."),
  })[rules] ?? "";

/** @param {string} date */
export const longDate = (date) =>
  new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "long", timeZone: "UTC" }).format(new Date(date));

/**
 * @param {number} count Of moves.
 * @param {boolean} helped
 */
export function wonIn(count, helped) {
  if (!helped) return ngettext("Won in %(count)d move", "Won in %(count)d moves", count, { count });
  return ngettext("Won in %(count)d move, with help", "Won in %(count)d moves, with help", count, {
    count,
  });
}

/** @param {number} days */
export const streakOf = (days) =>
  ngettext("Streak: %(days)d day.", "Streak: %(days)d days.", days, { days });

export const crowned = () => gettext("All three won: a crown!");

/** @param {"bronze" | "silver" | "gold"} medal */
export const medalWon = (medal) =>
  ({
    bronze: gettext("You have the month’s bronze medal!"),
    silver: gettext("You have the month’s silver medal!"),
    gold: gettext("You have the month’s gold medal!"),
  })[medal];
