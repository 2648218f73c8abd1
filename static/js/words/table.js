/** The table's words. The twin of `games/table/wording.py`. */

import { gettext, grouped, ngettext, pgettext } from "./gettext.js";
import { TITLES } from "./titles.generated.js";

/** @import { Rules } from "../engine/rules.js" */

/** Not from `Intl`, whose British English has "Sept" where the server's page says "Sep". */
const MONTHS = [
  pgettext("short name of a month", "Jan"),
  pgettext("short name of a month", "Feb"),
  pgettext("short name of a month", "Mar"),
  pgettext("short name of a month", "Apr"),
  pgettext("short name of a month", "May"),
  pgettext("short name of a month", "Jun"),
  pgettext("short name of a month", "Jul"),
  pgettext("short name of a month", "Aug"),
  pgettext("short name of a month", "Sep"),
  pgettext("short name of a month", "Oct"),
  pgettext("short name of a month", "Nov"),
  pgettext("short name of a month", "Dec"),
];

/** @param {Rules} rules */
export const rulesTitle = (rules) => TITLES[rules.name];

/**
 * `4:07`, or `1:04:07`.
 * @param {number} milliseconds
 */
export function clock(milliseconds) {
  const total = Math.floor(milliseconds / 1000);
  const hours = Math.floor(total / 3600);
  const minutes = Math.floor(total / 60) % 60;
  const seconds = twoDigits(total % 60);
  return hours ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/**
 * @param {number | null} number
 * @param {string | null} daily
 */
export function dealName(number, daily) {
  if (daily) {
    const [, month, dayOfMonth] = daily.split("-").map(Number);
    // Translators: a date, as in "29 Mar".
    const day = gettext("%(day)d %(month)s", { day: dayOfMonth, month: MONTHS[month - 1] });
    return gettext("Daily, %(day)s", { day });
  }
  return number ? gettext("Deal %(number)d", { number }) : gettext("Custom deal");
}

/**
 * What is known of a deal. One without a level was typed, pasted or dealt at random.
 * @param {string | null} level
 * @param {number | null} grade
 * @param {boolean} random
 */
export function promise(level, grade, random) {
  if (grade) return gettext("Winnable, level %(grade)d", { grade });
  if (level) return gettext("Winnable");
  return random ? gettext("Random deal") : gettext("May be impossible");
}

/** @param {Rules} rules A newcomer's one line. */
export function welcomeTo({ isUsual, goal }) {
  if (isUsual) return gettext("Pyramid solitaire: pair cards that make 13.");
  if (goal === "aces") return gettext("Pair cards that make 13, until the aces are gone.");
  return gettext("Pair cards that make 13, until none is left.");
}

/** @param {number} points */
export const score = (points) => gettext("Score %(points)s", { points: grouped(points) });

/**
 * How far an unwon game has got, as in `12 of 28 cards`.
 * @param {Rules} rules
 * @param {number} cleared
 */
export function progress({ goal, goalSize: cards }, cleared) {
  if (cleared === cards) return gettext("All but the stock");
  if (goal === "aces") return gettext("%(cleared)d of 4 aces", { cleared });
  const values = { cleared, cards };
  return ngettext("%(cleared)d of %(cards)d card", "%(cleared)d of %(cards)d cards", cards, values);
}

/** @param {number} count */
export const moveCount = (count) => ngettext("%(count)d move", "%(count)d moves", count, { count });

/**
 * @param {number} moves
 * @param {number} elapsedMs
 * @param {boolean} helped
 */
export function summary(moves, elapsedMs, helped) {
  const values = { moves, time: clock(elapsedMs) };
  if (helped) {
    return ngettext(
      "%(moves)d move in %(time)s, with help.",
      "%(moves)d moves in %(time)s, with help.",
      moves,
      values,
    );
  }
  return ngettext("%(moves)d move in %(time)s.", "%(moves)d moves in %(time)s.", moves, values);
}

/**
 * For a player who has hidden the clock.
 * @param {number} moves
 * @param {boolean} helped
 */
export const untimedSummary = (moves, helped) =>
  helped
    ? ngettext("%(moves)d move, with help.", "%(moves)d moves, with help.", moves, { moves })
    : ngettext("%(moves)d move.", "%(moves)d moves.", moves, { moves });

/**
 * @param {number} moves
 * @param {number} par
 */
export function shortestWin(moves, par) {
  if (moves === par) return gettext("No win is shorter.");
  return ngettext("The shortest win is %(par)d move.", "The shortest win is %(par)d moves.", par, {
    par,
  });
}
