/** The outline on whatever a hint points at. It lasts until the next move. */

import { cardsOf } from "../engine/moves.js";
import { every, one } from "../site/dom.js";

/** @param {string | null} move */
export function pointAt(move) {
  for (const element of every("[data-hint]")) element.removeAttribute("data-hint");
  if (!move) return;
  const cards = cardsOf(move).map((card) => one(`#card-${card}`));
  for (const element of cards.length ? cards : [one("#stock")]) element.dataset.hint = "";
}
