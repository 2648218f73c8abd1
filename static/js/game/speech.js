/** A game by ear: what a change means, and the state of the table, in words. */

import { REDO, UNDO } from "../engine/history.js";
import { cardsOf, RECYCLE } from "../engine/moves.js";
import { rowsLeft } from "../engine/scoring.js";
import { bareCard, listWithAnd, listWithCommas, paragraph, sentence } from "../words/cards.js";
import { gettext, ngettext } from "../words/gettext.js";
import { explain } from "../words/refusals.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { History } from "../engine/history.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Words } from "../words/cards.js" */

/** @param {readonly Card[]} cards */
const listed = (cards) => listWithCommas(cards.map(bareCard));

const noStock = () => explain({ reason: "no-stock", cards: [] });

/** @param {Position} position */
export function freeCards(position) {
  const cards = position.freeCards();
  // Translators: the cards of the pyramid that nothing covers.
  if (!cards.length) return gettext("Free: none.");
  // Translators: the cards of the pyramid that nothing covers, as in "4 of clubs, 9 of spades".
  return sentence(gettext("Free: %(cards)s."), { cards: listed(cards) });
}

/** @param {Position} position */
function wasteTop({ waste }) {
  const top = waste.at(-1);
  if (!top) return gettext("Waste: empty.");
  return sentence(gettext("Waste: %(card)s."), { card: bareCard(top) });
}

/** @param {Position} position */
export function wasteFan(position) {
  if (!position.rules.layout.stockSize) return noStock();
  const sentences = [wasteTop(position)];
  const under = position.waste.slice(-3, -1).reverse();
  if (under.length) {
    // Translators: "it" is the top card of the waste.
    sentences.push(sentence(gettext("Under it: %(cards)s."), { cards: listed(under) }));
  }
  return paragraph(sentences);
}

/** @param {Position} position */
export function stockState(position) {
  if (!position.rules.layout.stockSize) return noStock();
  const { openCard } = position;
  if (!openCard) return stockCount(position);
  // Translators: the top card of the stock.
  const top = sentence(gettext("On top: %(card)s."), { card: bareCard(openCard) });
  return paragraph([stockCount(position), top]);
}

/** @param {Position} position */
function stockCount({ stock, rules, passNumber }) {
  const values = { count: stock.length, number: passNumber, limit: rules.passes };
  if (rules.passes) {
    return ngettext(
      "Stock: %(count)d left, pass %(number)d of %(limit)d.",
      "Stock: %(count)d left, pass %(number)d of %(limit)d.",
      stock.length,
      values,
    );
  }
  return ngettext(
    "Stock: %(count)d left, pass %(number)d.",
    "Stock: %(count)d left, pass %(number)d.",
    stock.length,
    values,
  );
}

/**
 * What left, what it freed, and the new top cards.
 * @param {History} before
 * @param {History} after
 * @param {string} action The last one played.
 * @returns {Words[]} A sentence for each.
 */
export function describe(before, after, action) {
  const was = before.position;
  const now = after.position;
  const sentences = action === UNDO ? [undone(after)] : played(was, after);
  if (action === REDO) sentences.unshift(gettext("Redone."));
  if (now.waste.at(-1) !== was.waste.at(-1)) sentences.push(wasteTop(now));
  if (now.openCard && now.openCard !== was.openCard) {
    sentences.push(sentence(gettext("Stock: %(card)s."), { card: bareCard(now.openCard) }));
  }
  if (was.stock.length && !now.stock.length) sentences.push(gettext("The stock is empty."));
  const count = now.goalLeft.length;
  if (now.rules.goal === "aces" && count && count !== was.goalLeft.length) {
    sentences.push(ngettext("%(count)d ace left.", "%(count)d aces left.", count, { count }));
  }
  return sentences;
}

/**
 * @param {Position} was
 * @param {Position} now
 */
export function rowCleared(was, now) {
  if (now.won || rowsLeft(now) >= rowsLeft(was)) return [];
  return [gettext("Row cleared. Score %(points)d.", { points: now.score })];
}

/** @param {History} history */
function undone(history) {
  const cards = cardsOf(history.undone[history.undone.length - 1]);
  if (!cards.length) return gettext("Undone.");
  // Translators: the king or the pair that has returned to the table.
  const message = ngettext("Undone: %(cards)s back.", "Undone: %(cards)s back.", cards.length);
  return sentence(message, { cards: listWithAnd(cards.map(bareCard)) });
}

/**
 * @param {Position} was
 * @param {History} history
 * @returns {Words[]}
 */
function played(was, { moves, position }) {
  const move = moves[moves.length - 1];
  const removed = cardsOf(move).map(bareCard);
  const freed = position.freedSince(was);
  const sentences = [];
  if (move === RECYCLE) {
    // Translators: a pass is one time through the stock.
    sentences.push(gettext("Pass %(number)d.", { number: position.passNumber }));
  }
  if (removed.length) {
    const message = ngettext("Removed %(cards)s.", "Removed %(cards)s.", removed.length);
    sentences.push(sentence(message, { cards: listWithAnd(removed) }));
  }
  if (freed.length) {
    const message = ngettext("Freed %(cards)s.", "Freed %(cards)s.", freed.length);
    sentences.push(sentence(message, { cards: listed(freed) }));
  }
  return sentences;
}
