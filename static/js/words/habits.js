/** What a player's losses have in common, each with what to do about it. */

import { gettext, ngettext } from "./gettext.js";

export const HABITS = {
  taken: {
    name: gettext("Taking a partner that another card needed"),
    tip: gettext("Before you pair a card, look up the pyramid for others that want it."),
  },
  drew: {
    name: gettext("Drawing past a pair that had to be taken"),
    tip: gettext("Check the waste’s top card against every free card before you draw."),
  },
  buried: {
    name: gettext("Leaving a partner out of reach in the stock"),
    tip: gettext("Before you take a pair, think which stock cards will still come up, and when."),
  },
  order: {
    name: gettext("Taking pairs in the wrong order"),
    tip: gettext("Count the partners left for a rank before you use one."),
  },
};

/** @param {number} count */
export const lossesLookedAt = (count) =>
  ngettext(
    "From %(count)d recent game that could have been won.",
    "From %(count)d recent games that could have been won.",
    count,
    { count },
  );

/** @type {(name: string, count: number, total: number) => string} */
export const habitShare = (name, count, total) =>
  gettext("%(habit)s: %(count)d of %(total)d", { habit: name, count, total });
