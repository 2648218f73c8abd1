/** How a position is laid out on the board. The twin of `games/table/board.py`. */

import { DRAW, RECYCLE } from "../engine/moves.js";
import { PLACES } from "../engine/triangle.js";
import { bareCard, theCard } from "../words/cards.js";
import { gettext, ngettext } from "../words/gettext.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { History } from "../engine/history.js" */
/** @import { Position } from "../engine/position.js" */
/** @typedef {ReturnType<typeof faceDown>} Place */
/** @typedef {ReturnType<typeof boardOf>} Board */

const FANNED = 3;
const SHOWN_REMOVED = 2;

/**
 * @param {History} history
 * @param {string} game
 */
export function boardOf(history, game = "") {
  const { position, rules } = history;
  const places = placesIn(position);
  const move = position.stockMove();
  const count = position.stock.length;
  // Translators: how many cards the stock holds.
  const left = ngettext("%(count)d left", "%(count)d left", count, { count });
  const passes = passesLabel(position);
  return {
    game,
    log: history.log.join(" "),
    rules: rules.name,
    deal: history.deal.code,
    status: /** @type {string} */ (position.status),
    score: String(position.score),
    places: history.deal.cards.flatMap((card) => places.get(card) ?? []),
    stock: move ?? "spent",
    stockLabel: stockLabel(move, { left, passes }),
    left,
    passes,
  };
}

/** @param {Position} position */
function passesLabel({ passNumber, rules }) {
  const values = { number: passNumber, limit: rules.passes };
  // Translators: a pass is one time through the stock.
  if (rules.passes) return gettext("Pass %(number)d of %(limit)d", values);
  return gettext("Pass %(number)d", values);
}

/**
 * @param {string | null} move
 * @param {{ left: string, passes: string }} counters
 */
function stockLabel(move, counters) {
  // Translators: as in "Draw. 24 left. Pass 1 of 3".
  if (move === DRAW) return gettext("Draw. %(left)s. %(passes)s", counters);
  if (move === RECYCLE) return gettext("Turn the waste over. %(left)s. %(passes)s", counters);
  return gettext("No more cards to draw. %(left)s. %(passes)s", counters);
}

/** @param {Position} position */
function placesIn(position) {
  const { pyramid, stock, waste, removed, openCard } = position;
  /** @type {Map<Card, Place>} */
  const places = new Map();
  for (const [slot, card] of pyramid.entries()) {
    if (card) places.set(card, inTriangle(position, card, slot));
  }
  for (const card of stock) places.set(card, faceDown(card, "stock"));
  for (const card of waste) places.set(card, faceDown(card, "waste"));
  for (const card of removed) places.set(card, faceDown(card, "removed"));

  if (openCard) {
    const label = gettext("%(card)s, top of the stock", { card: bareCard(openCard).name });
    places.set(openCard, atHand(openCard, "stock", 0, label));
  }
  for (const [col, card] of waste.slice(-FANNED).entries()) {
    const values = { card: bareCard(card).name };
    if (card === waste.at(-1)) {
      places.set(card, atHand(card, "waste", col, gettext("%(card)s, top of the waste", values)));
    } else {
      places.set(card, onShow(card, "waste", col, gettext("%(card)s, lower in the waste", values)));
    }
  }
  for (const [col, card] of removed.slice(-SHOWN_REMOVED).entries()) {
    const label = gettext("%(card)s, removed", { card: bareCard(card).name });
    places.set(card, onShow(card, "removed", col, label));
  }
  return places;
}

/**
 * @param {Position} position
 * @param {Card} card
 * @param {number} slot
 * @returns {Place}
 */
function inTriangle(position, card, slot) {
  const { row, column } = PLACES[slot];
  const covers = position.covering(card);
  const playable = !covers.length || position.coverPair(card);
  return {
    card,
    pile: "pyramid",
    row: String(row),
    col: String(column),
    face: covers.length ? "up" : "live",
    label: triangleLabel(card, row + 1, covers),
    tabindex: playable ? "0" : "-1",
  };
}

/**
 * @param {Card} labelled
 * @param {number} row Counting from 1.
 * @param {Card[]} covers
 */
function triangleLabel(labelled, row, covers) {
  const card = bareCard(labelled).name;
  const [left, right] = covers.map((cover) => theCard(cover).name);
  // Translators: what a screen reader calls a card, as in "9 of clubs, row 7, free".
  if (!left) return gettext("%(card)s, row %(row)d, free", { card, row });
  if (!right)
    return gettext("%(card)s, row %(row)d, covered by %(cover)s", { card, row, cover: left });
  return gettext("%(card)s, row %(row)d, covered by %(left)s and %(right)s", {
    card,
    row,
    left,
    right,
  });
}

/**
 * @param {Card} card
 * @param {string} pile
 */
function faceDown(card, pile) {
  return { card, pile, row: "0", col: "0", face: "down", label: "", tabindex: "-1" };
}

/** @type {(card: Card, pile: string, col: number, label: string) => Place} */
function onShow(card, pile, col, label) {
  return { card, pile, row: "0", col: String(col), face: "up", label, tabindex: "-1" };
}

/** @type {(card: Card, pile: string, col: number, label: string) => Place} */
function atHand(card, pile, col, label) {
  return { card, pile, row: "0", col: String(col), face: "live", label, tabindex: "0" };
}
