/** Keeps the keyboard's focus on something live, whatever has just left the table. */

import { every, one } from "../site/dom.js";

/** @import { Table } from "../game/table.js" */

/** The free cards from left to right, then the piles. */
export function stops() {
  /** @param {HTMLElement} card */
  const across = ({ dataset }) => Number(dataset.col) - Number(dataset.row) / 2;
  const triangle = every('#board [data-pile="pyramid"][tabindex="0"]');
  const piles = every('#board .card[tabindex="0"]:not([data-pile="pyramid"]), #stock');
  return { triangle: triangle.sort((a, b) => across(a) - across(b)), piles };
}

/**
 * Call after painting.
 * @param {Table} table
 * @param {Element | null} had What had the focus before.
 * @param {string[]} freed
 */
export function keepFocus(table, had, freed) {
  if (!(had instanceof HTMLElement) || !one("#play").contains(had) || table.viewing) return;
  const inNotice = had.closest(".notice-card");
  if (table.paused) {
    if (had.dataset.action !== "pause") one("#veil button").focus();
  } else if (table.position.status !== "playing" && !had.matches("[data-action]")) {
    if (!had.closest("#outcome")) one("#outcome").focus();
  } else if (table.position.won) {
    one("#outcome").focus();
  } else if (inNotice || (had.matches(".card") && had.tabIndex < 0)) {
    const { triangle, piles } = stops();
    const next = triangle.find(({ dataset }) => freed.includes(dataset.card ?? ""));
    (next ?? triangle[0] ?? piles[0]).focus();
  } else if (had !== document.activeElement) {
    // A new deal reorders the cards, and an element that is moved loses the focus.
    had.focus();
  }
}
