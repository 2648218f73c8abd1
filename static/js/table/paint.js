/** The one place that writes the board, whether the prediction or the server's answer gave it. */

import { every, one, setText } from "../site/dom.js";

/** @import { Board, Button } from "../game/board.js" */

const ON_BOARD = /** @type {const} */ (["game", "log", "rules", "deal", "status", "score"]);
const COUNTERS = /** @type {const} */ (["left", "passes"]);
const ON_CARD = /** @type {[keyof Button, string][]} */ (
  Object.entries({
    pile: "data-pile",
    area: "data-area",
    row: "data-row",
    col: "data-col",
    across: "data-across",
    face: "data-face",
    label: "aria-label",
    tabindex: "tabindex",
  })
);

/**
 * It writes places and labels in one go, so a screen reader never meets a half-written board.
 * @param {Board} board Of a new deal it must be whole. Otherwise it may hold only what has changed.
 * @returns {string[]} What had to change.
 */
export function paint(board) {
  /** @type {string[]} */
  const changes = [];
  /** @type {(target: Element, name: string, value: string) => void} */
  const set = (target, name, value) => {
    if (target.getAttribute(name) === value) return;
    changes.push(`${target.id} ${name}=${value}`);
    target.setAttribute(name, value);
  };

  const [element, stock] = [one("#board"), one("#stock")];
  const cards = board.cards.map(({ card }) => one(`#card-${card}`));
  if (element.dataset.deal !== board.deal) stock.before(...cards);
  for (const field of ON_BOARD) set(element, `data-${field}`, board[field]);
  if (board.stock) {
    set(stock, "data-stock", board.stock.does);
    set(stock, "aria-label", board.stock.label);
    for (const id of COUNTERS) {
      if (one(`#${id}`).textContent !== board.stock[id]) changes.push(`${id} ${board.stock[id]}`);
      setText(one(`#${id}`), board.stock[id]);
    }
  }
  for (const [at, card] of cards.entries()) markIfLeaving(card, board.cards[at]);
  // A change to the focused card's `tabindex` restyles the page at once, so that field goes last.
  for (const [field, name] of ON_CARD) {
    for (const [at, card] of cards.entries()) set(card, name, board.cards[at][field]);
  }
  return changes;
}

/**
 * Styles cannot tell a card that is going out of sight from one that was face down already.
 * @param {HTMLElement} card
 * @param {Button} next
 */
function markIfLeaving(card, { pile, face }) {
  if (card.dataset.pile === pile && card.dataset.face === face) return;
  card.toggleAttribute("data-leaving", face === "down" && card.dataset.face !== "down");
}

/**
 * The reverse of `paint`.
 * @param {HTMLElement} element The `#board` of an answer.
 * @returns {Board}
 */
export function readBoard(element) {
  const stock = element.querySelector("#stock");
  return /** @type {Board} */ ({
    ...Object.fromEntries(ON_BOARD.map((field) => [field, element.dataset[field]])),
    cards: every(".card", element).map((card) => ({
      card: card.dataset.card,
      ...Object.fromEntries(ON_CARD.map(([field, name]) => [field, card.getAttribute(name)])),
    })),
    stock: stock && {
      does: stock.getAttribute("data-stock"),
      label: stock.getAttribute("aria-label"),
      ...Object.fromEntries(COUNTERS.map((id) => [id, one(`#${id}`, element).textContent])),
    },
  });
}
