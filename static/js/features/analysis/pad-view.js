/** Draws a board being entered, and the pad's keys. */

import { element, every, one, setText } from "../../site/dom.js";
import {
  completed,
  EMPTY,
  GONE,
  isCorrecting,
  isRank,
  left,
  markAt,
  placeOf,
  question,
} from "./entry.js";
import { endLabel, keyLabel, placeLabel, prompt, surplus } from "./entry-words.js";

/** @import { Layout } from "../../engine/layouts.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Entry, Pile, Place } from "./entry.js" */

/** @type {Map<HTMLElement, Place>} */
export const places = new Map();
export const rankKeys = every("#entry [data-rank]");
export const passKeys = every("#entry [data-pass]");

/**
 * Make a button for each place of a layout, and of the stock and the waste that it leaves.
 * @param {Layout} layout
 */
export function layOut({ slots, stockSize }) {
  places.clear();
  /** @type {(pile: Pile, at: number) => HTMLElement} */
  const button = (pile, at) => {
    const made = element("button", { className: "place", type: "button" });
    places.set(made, { pile, at });
    return made;
  };
  /** @type {HTMLElement[]} */
  const rows = [];
  for (const [at, { area, column }] of slots.entries()) {
    if (!column) rows.push(element("div", { className: `in-${area}` }));
    rows[rows.length - 1].append(button("pyramid", at));
  }
  const picture = one("[data-entry-pile=pyramid]");
  picture.replaceChildren(...rows);
  picture.toggleAttribute("data-wide", rows[0].childElementCount > 1);
  for (const pile of /** @type {const} */ (["stock", "waste"])) {
    const buttons = Array.from({ length: stockSize }, (_, at) => button(pile, at));
    one(`[data-entry-pile=${pile}]`).replaceChildren(...buttons);
  }
  one("#entry-piles").hidden = !stockSize;
}

/**
 * @param {Draft} draft
 * @param {string} problem Said in place of the usual prompt.
 * @param {string} note Likewise, but nothing is wrong.
 */
export function draw({ layout, entry, canUndo }, problem, note) {
  drawBoard(layout, entry);
  drawKeys(entry);
  disable("#entry-undo", !canUndo);
  const fault = problem || (isCorrecting(entry) || note ? "" : surplus(entry));
  setText(one("#entry-says"), fault || note || prompt(layout, entry));
  one("#entry-says").classList.toggle("problem", Boolean(fault));
}

/**
 * @param {Layout} layout
 * @param {Entry} entry
 */
function drawBoard(layout, entry) {
  const whole = completed(entry);
  const cursor = placeOf(entry);
  for (const [button, place] of places) {
    const { pile, at } = place;
    const mark = markAt(whole, place);
    const current = pile === cursor?.pile && at === cursor.at;
    setText(button, isRank(mark) ? mark.replace("T", "10") : "");
    button.hidden = at > entry[pile].length;
    button.dataset.holds = { [EMPTY]: "nothing", [GONE]: "gone" }[mark] ?? "card";
    button.toggleAttribute("data-surplus", isRank(mark) && left(entry, mark) < 0);
    button.toggleAttribute("data-filled", mark !== markAt(entry, place));
    button.setAttribute("aria-label", placeLabel(layout, whole, place));
    button.setAttribute("aria-current", `${current}`);
    button.tabIndex = (pile === cursor?.pile ? current : at === 0) ? 0 : -1;
  }
  disable("[data-reverses=stock]", entry.stock.length < 2);
  disable("[data-reverses=waste]", entry.waste.length < 2);
  disable("#entry-draw", !entry.stock);
  setText(one("#entry-pass"), `${entry.pass || (question(whole) ? "?" : 1)}`);
  one("#entry-pass").setAttribute("aria-current", `${entry.cursor === "pass"}`);
}

/** @param {Entry} entry */
function drawKeys(entry) {
  const pile = placeOf(entry)?.pile;
  const correcting = isCorrecting(entry);
  for (const key of rankKeys) {
    const rank = key.dataset.rank ?? "";
    const count = Math.max(left(entry, rank), 0);
    key.dataset.left = `${count}`;
    key.setAttribute("aria-label", keyLabel(rank, count));
  }
  for (const key of passKeys)
    key.setAttribute("aria-pressed", `${Number(key.dataset.pass) === entry.pass}`);
  one(".pad-keys").hidden = entry.cursor === "pass";
  one(".pad-passes").hidden = entry.cursor !== "pass";
  disable("#entry-gone", pile !== "pyramid" && !correcting);
  // Insert and Delete take turns with the pile's end, so that no button ever moves.
  const end = one("#entry-end");
  end.hidden = correcting || !pile;
  if (pile) setText(end, endLabel(entry, pile));
  for (const button of every("#entry-insert, #entry-delete")) button.hidden = !end.hidden;
  disable("#entry-insert, #entry-delete", !correcting);
  disable("#entry-end", entry.pyramid[0] === EMPTY && pile === "pyramid");
  // Nothing invites a player to say that a pile is empty.
  const ready = !question(completed(entry));
  end.classList.toggle(
    "primary",
    !ready && (pile === "stock" || pile === "waste") && !!entry[pile],
  );
  one("#entry-solve").classList.toggle("primary", ready);
}

/**
 * @param {string} selector
 * @param {boolean} disabled
 */
function disable(selector, disabled) {
  for (const button of every(selector)) button.setAttribute("aria-disabled", `${disabled}`);
}
