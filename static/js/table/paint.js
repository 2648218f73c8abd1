/** The one place that writes the board, whether the prediction or the server's answer gave it. */

import { every, one, setText } from "../site/dom.js";

/** @import { Board, Place } from "../game/board.js" */

const ON_BOARD = /** @type {const} */ (["game", "log", "rules", "deal", "status", "score"]);
const ON_CARD = /** @type {[keyof Place, string][]} */ (
  Object.entries({
    pile: "data-pile",
    row: "data-row",
    col: "data-col",
    face: "data-face",
    label: "aria-label",
    tabindex: "tabindex",
  })
);

/**
 * @param {HTMLElement} element `#board`.
 * @param {Board} board
 * @returns {string[]} What had to change.
 */
export function paint(element, board) {
  /** @type {string[]} */
  const changes = [];
  /** @type {(target: Element, name: string, value: string) => void} */
  const set = (target, name, value) => {
    if (target.getAttribute(name) === value) return;
    changes.push(`${target.id} ${name}=${value}`);
    target.setAttribute(name, value);
  };

  const stock = one("#stock", element);
  const cards = new Map(every(".card", element).map((card) => [card.dataset.card, card]));
  const placed = board.places.flatMap((place) => {
    const card = cards.get(place.card);
    return card ? [{ card, place }] : [];
  });
  if (element.dataset.deal !== board.deal) stock.before(...placed.map(({ card }) => card));
  // A change to the focused card's `tabindex` restyles the page at once, so that field goes last.
  for (const [field, name] of ON_CARD) {
    for (const { card, place } of placed) set(card, name, place[field]);
  }
  for (const field of ON_BOARD) set(element, `data-${field}`, board[field]);
  set(stock, "data-stock", board.stock);
  set(stock, "aria-label", board.stockLabel);
  for (const id of /** @type {const} */ (["left", "passes"])) {
    const counter = one(`#${id}`, element);
    if (counter.textContent === board[id]) continue;
    changes.push(`${id} ${board[id]}`);
    setText(counter, board[id]);
  }
  return changes;
}

/**
 * The reverse of `paint`.
 * @param {HTMLElement} element
 * @returns {Board}
 */
export function readBoard(element) {
  const stock = one("#stock", element);
  const places = every(".card", element).map((card) => ({
    card: card.dataset.card,
    ...Object.fromEntries(ON_CARD.map(([field, name]) => [field, card.getAttribute(name)])),
  }));
  return /** @type {Board} */ ({
    ...Object.fromEntries(ON_BOARD.map((field) => [field, element.dataset[field]])),
    places,
    stock: stock.dataset.stock,
    stockLabel: stock.getAttribute("aria-label"),
    left: one("#left", element).textContent,
    passes: one("#passes", element).textContent,
  });
}
