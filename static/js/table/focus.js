/** Keeps the keyboard's focus on something live, whatever has just left the table. */

import { every, one } from "../site/dom.js";

/** @import { Change, Table } from "../game/table.js" */

/** The free cards of the rows from left to right, and then the columns' or the piles. */
export function stops() {
  /** @param {string} area */
  const freeIn = (area) =>
    every(`#board [data-area="${area}"][tabindex="0"]`).sort(
      (a, b) => Number(a.dataset.across) - Number(b.dataset.across),
    );
  const stock = every('#table:not([data-shape~="no-stock"]) #stock');
  return { upper: freeIn("rows"), lower: [...freeIn("columns"), ...freeIn(""), ...stock] };
}

/** For when what had the focus has gone: the stock or, without one, a free card. */
export function focusBoard() {
  const { upper, lower } = stops();
  (lower.at(-1) ?? upper[0])?.focus();
}

/**
 * Call after painting.
 * @param {Change} change
 * @param {Element | null} had What had the focus before.
 */
export function keepFocus({ table, before }, had) {
  if (!(had instanceof HTMLElement) || !one("#play").contains(had) || table.viewing) return;
  const inNotice = had.closest(".notice-card");
  if (table.paused) {
    if (had.dataset.action !== "pause") one("#veil button").focus();
  } else if (table.position.status !== "playing" && !had.matches("[data-action]")) {
    if (!had.closest("#outcome")) one("#outcome").focus();
  } else if (table.position.won) {
    one("#outcome").focus();
  } else if (inNotice || isOutOfPlay(had, table)) {
    const all = Object.values(stops()).flat();
    const freed = table.position.freedSince(before.position);
    (all.find(({ dataset }) => freed.includes(dataset.card ?? "")) ?? all[0]).focus();
  } else if (had !== document.activeElement) {
    // A new deal reorders the cards, and an element that is moved loses the focus.
    had.focus();
  }
}

/** @type {(element: HTMLElement, table: Table) => boolean} */
const isOutOfPlay = (element, { position }) =>
  element.id === "stock"
    ? !position.rules.layout.stockSize
    : element.matches(".card") && element.tabIndex < 0;
