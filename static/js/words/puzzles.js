/** A puzzle's words. Those that a page has too are the twins of `games/puzzles/table.py`. */

import { bareCard, listWithCommas, plainText } from "./cards.js";
import { gettext } from "./gettext.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Rules } from "../engine/rules.js" */

/** @param {{number: number} | undefined} rung */
export const puzzleName = (rung) =>
  rung ? gettext("Puzzle %(number)d", { number: rung.number }) : gettext("Puzzle");

/** @param {boolean} own */
export const puzzleOrigin = (own) =>
  own ? gettext("From your game") : gettext("From a real game");

/**
 * @param {Rules} rules
 * @param {boolean} own
 */
export function puzzleTask({ clearAll, goal }, own) {
  if (own) return gettext("You lost a game from here. Find a better way on.");
  if (clearAll || goal !== "layout") return gettext("Find a win from here. Every card is shown.");
  return gettext("Clear the pyramid. Every card is shown.");
}

/** @param {boolean} flawless */
export const puzzleSummary = (flawless) =>
  flawless ? gettext("At the first try, with no hint.") : gettext("You found the way through.");

/** @param {readonly Card[]} cards */
const listed = (cards) => plainText(listWithCommas(cards.map(bareCard)));

/** @param {Position} position */
export const spokenTalon = ({ waste, stock }) =>
  [
    waste.length
      ? gettext("The waste, from its top: %(cards)s.", { cards: listed([...waste].reverse()) })
      : gettext("Waste: empty."),
    stock.length
      ? gettext("The stock, from its top: %(cards)s.", { cards: listed(stock) })
      : gettext("The stock is empty."),
  ].join(" ");
