/** Draws a board being entered, and the pad's keys. */

import { every, one, setText } from "../../site/dom.js";
import {
  completed,
  EMPTY,
  GONE,
  isCorrecting,
  isRank,
  isUnderWay,
  left,
  wastePlaces,
} from "./entry.js";
import { keyLabel, placeLabel, prompt, surplus } from "./entry-words.js";

/** @import { Draft } from "./draft.js" */

export const places = every("#entry .place");
export const rankKeys = every("#entry [data-rank]");
/** @type {HTMLSelectElement} */
export const wasteField = one("#entry-waste");
/** @type {HTMLSelectElement} */
export const passField = one("#entry-pass");

/**
 * @param {Draft} draft
 * @param {string} problem Said in place of the usual prompt.
 */
export function draw({ entry, canUndo }, problem) {
  const known = completed(entry);
  const waste = wastePlaces(entry);
  for (const [at, place] of places.entries()) {
    const mark = known[at];
    setText(place, isRank(mark) ? mark.replace("T", "10") : "");
    place.dataset.holds = { [EMPTY]: "nothing", [GONE]: "gone" }[mark] ?? "card";
    place.toggleAttribute("data-surplus", isRank(mark) && left(known, mark) < 0);
    place.toggleAttribute("data-filled", at === entry.filled);
    place.toggleAttribute("data-waste", waste.includes(at));
    place.setAttribute("aria-label", placeLabel(entry, at));
    place.setAttribute("aria-current", `${at === entry.cursor}`);
    place.tabIndex = at === Math.max(entry.cursor, 0) ? 0 : -1;
  }
  for (const key of rankKeys) {
    const rank = key.dataset.rank ?? "";
    const count = Math.max(left(known, rank), 0);
    key.dataset.left = `${count}`;
    key.setAttribute("aria-label", keyLabel(rank, count));
  }
  wasteField.value = `${entry.waste}`;
  passField.value = `${entry.pass}`;
  one("#entry-undo").setAttribute("aria-disabled", `${!canUndo}`);
  for (const button of every("#entry-insert, #entry-delete")) {
    button.setAttribute("aria-disabled", `${!isCorrecting(entry)}`);
  }
  one("#entry").toggleAttribute("data-under-way", isUnderWay(entry));
  const fault = problem || (isCorrecting(entry) ? "" : surplus(entry));
  setText(one("#entry-says"), fault || prompt(entry));
  one("#entry-says").classList.toggle("problem", Boolean(fault));
}
