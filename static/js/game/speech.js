/** A game by ear: what a change means, and the state of the table, in words. */

import { cardName } from "../engine/cards.js";
import { REDO, UNDO } from "../engine/history.js";
import { cardsOf, RECYCLE } from "../engine/moves.js";

/** @import { History } from "../engine/history.js" */
/** @import { Position } from "../engine/position.js" */

/** @param {readonly string[]} cards */
const listed = (cards) => cards.map(cardName).join(", ");

/** @param {Position} position */
export const freeCards = (position) => `Free: ${listed(position.freeCards()) || "none"}.`;

/** @param {Position} position */
export const wasteTop = ({ waste }) => `Waste: ${listed(waste.slice(-1)) || "empty"}.`;

/** @param {Position} position */
export function wasteFan(position) {
  const under = position.waste.slice(-3, -1).reverse();
  return `${wasteTop(position)}${under.length ? ` Under it: ${listed(under)}.` : ""}`;
}

/** @param {Position} position */
export function stockState({ stock, rules, passNumber }) {
  const top = rules.openStock && stock.length ? ` On top: ${cardName(stock[0])}.` : "";
  const of = rules.passes ? ` of ${rules.passes}` : "";
  return `Stock: ${stock.length} left, pass ${passNumber}${of}.${top}`;
}

/**
 * What left, what it freed, and the new top cards.
 * @param {History} before
 * @param {History} after
 * @param {string} action The last one played.
 */
export function describe(before, after, action) {
  const [was, now] = [before.position, after.position];
  const move = (action === UNDO ? after.undone.at(-1) : after.moves.at(-1)) ?? "";
  const cards = cardsOf(move).map(cardName).join(" and ");
  const freed = now.freeCards().filter((card) => !was.freeCards().includes(card));
  const undone = `Undone${cards ? `: ${cards} back` : ""}.`;
  const done = `${cards && `Removed ${cards}.`}${move === RECYCLE ? `Pass ${now.passNumber}.` : ""}`;
  const newTop = now.rules.openStock && now.stock.length && now.stock[0] !== was.stock[0];
  return [
    action === REDO && "Redone.",
    action === UNDO ? undone : done,
    action !== UNDO && freed.length && `Freed ${listed(freed)}.`,
    now.waste.at(-1) !== was.waste.at(-1) && wasteTop(now),
    newTop && `Stock: ${cardName(now.stock[0])}.`,
    was.stock.length && !now.stock.length && "The stock is empty.",
  ]
    .filter(Boolean)
    .join(" ");
}
