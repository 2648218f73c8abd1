/** How a position is laid out on the board. The twin of `games/table/board.py`. */

import { cardName } from "../engine/cards.js";
import { DRAW } from "../engine/moves.js";
import { PLACES } from "../engine/triangle.js";

/** @import { History } from "../engine/history.js" */
/** @import { Position } from "../engine/position.js" */
/** @typedef {ReturnType<typeof place>} Place */
/** @typedef {ReturnType<typeof boardOf>} Board */

const FANNED = 3;
const SHOWN_REMOVED = 2;

/**
 * @param {History} history
 * @param {string} game
 */
export function boardOf(history, game = "") {
  const { position, rules } = history;
  const places = new Map(placesIn(position).map((each) => [each.card, each]));
  const move = position.stockMove();
  const left = `${position.stock.length} left`;
  const passes = `Pass ${position.passNumber}${rules.passes ? ` of ${rules.passes}` : ""}`;
  const turn = move === DRAW ? "Draw" : "Turn the waste over";
  return {
    game,
    log: history.log.join(" "),
    rules: rules.name,
    deal: history.deal.code,
    status: /** @type {string} */ (position.status),
    places: history.deal.cards.flatMap((card) => places.get(card) ?? []),
    stock: move ?? "spent",
    stockLabel: `${move ? turn : "No more cards to draw"}. ${left}. ${passes}`,
    left,
    passes,
  };
}

/**
 * Where a card is listed twice, the later place stands.
 * @param {Position} position
 */
function placesIn(position) {
  const { pyramid, stock, waste, removed, rules } = position;
  return [
    ...pyramid.flatMap((card, slot) => (card ? inTriangle(position, card, slot) : [])),
    ...stock.map((card, at) =>
      at === 0 && rules.openStock ? onTop(card, "stock", 0) : place(card, "stock"),
    ),
    ...waste.map((card) => place(card, "waste")),
    ...waste
      .slice(-FANNED)
      .map((card, col) =>
        card === waste.at(-1)
          ? onTop(card, "waste", col)
          : place(card, "waste", 0, col, "up", `${cardName(card)}, lower in the waste`),
      ),
    ...removed.map((card) => place(card, "removed")),
    ...removed
      .slice(-SHOWN_REMOVED)
      .map((card, col) => place(card, "removed", 0, col, "up", `${cardName(card)}, removed`)),
  ];
}

/**
 * @param {Position} position
 * @param {string} card
 * @param {number} slot
 */
function inTriangle(position, card, slot) {
  const { row, column } = PLACES[slot];
  const covers = position.covering(card).map(cardName).join(" and the ");
  const label = `${cardName(card)}, row ${row + 1}, ${covers ? `covered by the ${covers}` : "free"}`;
  const tabindex = covers && !position.coverPair(card) ? -1 : 0;
  return place(card, "pyramid", row, column, covers ? "up" : "live", label, tabindex);
}

/**
 * @param {string} card
 * @param {string} pile
 * @param {number} col
 */
const onTop = (card, pile, col) =>
  place(card, pile, 0, col, "live", `${cardName(card)}, top of the ${pile}`, 0);

/**
 * @param {string} card
 * @param {string} pile
 */
function place(card, pile, row = 0, col = 0, face = "down", label = "", tabindex = -1) {
  return { card, pile, row: `${row}`, col: `${col}`, face, label, tabindex: `${tabindex}` };
}
