/** Entering a board on the solver's page, by tap or by keyboard. */

import { RANKS } from "../../engine/cards.js";
import { PLACES, SLOTS } from "../../engine/triangle.js";
import { storage } from "../../site/device.js";
import { around, embedded, one } from "../../site/dom.js";
import { Draft } from "./draft.js";
import {
  asText,
  BLANK,
  deleted,
  entered,
  firstGap,
  GONE,
  inserted,
  isCorrecting,
  isUnderWay,
  NOWHERE,
} from "./entry.js";
import { surplus, unfinished } from "./entry-words.js";
import { draw, passField, places, rankKeys, wasteField } from "./pad-view.js";

/** @import { Entry } from "./entry.js" */

const TALON_COLUMNS = 8;
/** A typed 10 is a 1, which does nothing, and then a 0. */
const MARKS = new Map([
  ...[...RANKS].map((rank) => /** @type {const} */ ([rank, rank])),
  ["0", "T"],
  ["-", GONE],
]);

const draft = new Draft(storage);

/** @param {(board: string) => void} solve Given the board as text. */
export function setUpPad(solve) {
  const toEdit = new URLSearchParams(location.search).has("clear") ? BLANK : embedded("to-edit");
  if (toEdit) draft.change({ ...toEdit, pass: Math.min(toEdit.pass, passField.length) });
  show(one("#entry-says").textContent?.trim());

  for (const [cursor, place] of places.entries()) {
    place.addEventListener("click", () => change({ ...draft.entry, cursor }));
  }
  for (const key of rankKeys) key.addEventListener("click", () => enter(key.dataset.rank ?? ""));
  one("#entry-gone").addEventListener("click", () => enter(GONE));
  one("#entry-insert").addEventListener("click", () => shift(inserted));
  one("#entry-delete").addEventListener("click", () => shift(deleted));
  one("#entry-undo").addEventListener("click", undo);
  one("#entry-clear").addEventListener("click", () => change(BLANK));
  one("#entry-solve").addEventListener("click", () => {
    /** @type {HTMLInputElement} */
    const number = one("#id_deal");
    if (number.value && draft.entry.places === BLANK.places) one("[value=deal]").click();
    else if (isReady()) solve(asText(draft.entry));
  });
  for (const field of [wasteField, passField]) {
    field.addEventListener("change", () => {
      draft.change({
        ...draft.entry,
        waste: Number(wasteField.value),
        pass: Number(passField.value),
      });
      show();
    });
  }
  document.addEventListener("keydown", onKey);
  // Another tab, or the page after this one, may have changed the board.
  addEventListener("storage", () => show());
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  one("#entry").toggleAttribute("data-ready", true);
}

function show(problem = "") {
  draw(draft, problem);
  if (isUnderWay(draft.entry)) one("#under-way").setAttribute("open", "");
}

/** @param {Entry} entry */
function change(entry, problem = "") {
  draft.change(entry);
  show(problem);
  followCursor();
}

function undo() {
  draft.undo();
  show();
  followCursor();
}

function followCursor() {
  const place = places[draft.entry.cursor];
  if (document.activeElement?.matches(".place"))
    (place ?? one("#entry-solve")).focus({ preventScroll: true });
  place?.scrollIntoView({ block: "nearest" });
}

/** @param {string} mark */
function enter(mark) {
  if (draft.entry.cursor !== NOWHERE) change(entered(draft.entry, mark));
}

/** @param {(entry: Entry) => Entry} how */
function shift(how) {
  if (isCorrecting(draft.entry)) change(how(draft.entry));
}

function isReady() {
  const tooMany = surplus(draft.entry);
  if (tooMany) return show(tooMany);
  const atGap = { ...draft.entry, cursor: firstGap(draft.entry) };
  if (atGap.cursor !== NOWHERE) change(atGap, unfinished(atGap));
  return atGap.cursor === NOWHERE;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const onPad = event.target === document.body || around(event, "#entry button");
  if (!onPad || event.altKey || event.ctrlKey || event.metaKey) return;
  const mark = MARKS.get(event.key.toUpperCase());
  const from = places.indexOf(/** @type {HTMLElement} */ (event.target));
  const cursor = from === NOWHERE ? from : neighbour(from, event.key);
  // Typing brings the focus to the board, so that Enter solves it and presses no other button.
  if (mark) places[draft.entry.cursor]?.focus();
  if (mark) enter(mark);
  else if (event.key === "Backspace") undo();
  else if (event.key === "Delete") shift(deleted);
  else if (event.key === "Insert") shift(inserted);
  else if (event.key === "Enter" && from !== NOWHERE && from === draft.entry.cursor)
    one("#entry-solve").click();
  else if (cursor !== from) change({ ...draft.entry, cursor });
  else return;
  event.preventDefault();
}

/**
 * The place that an arrow key leads to.
 * @param {number} from
 * @param {string} key
 */
function neighbour(from, key) {
  const row = PLACES[from]?.row;
  const up = from < SLOTS ? Math.max(row, 1) : TALON_COLUMNS;
  const down = from < SLOTS ? row + 1 : TALON_COLUMNS;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -up, ArrowDown: down }[key] ?? 0;
  return places[from + by] ? from + by : from;
}
