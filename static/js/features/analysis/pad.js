/** Entering a board on the solver's page, by tap or by keyboard. */

import { KING_TUT } from "../../engine/rules.js";
import { storage } from "../../site/device.js";
import { around, embedded, every, one } from "../../site/dom.js";
import { Draft } from "./draft.js";
import {
  asText,
  blank,
  completed,
  deleted,
  drawn,
  ended,
  entered,
  GONE,
  inserted,
  onPass,
  placeOf,
  question,
  reversed,
} from "./entry.js";
import { afterOne, pastTheLayout, prompt, surplus, unfinished } from "./entry-words.js";
import { draw, layOut, passKeys, places, rankKeys } from "./pad-view.js";
import { typed } from "./typing.js";

/** @import { Layout } from "../../engine/layouts.js" */
/** @import { Entry } from "./entry.js" */

const PILE_COLUMNS = 8;
const SLOW_DOUBLE_TAP_MS = 900;
const draft = new Draft(storage, KING_TUT.layout);
/** The last thing done was to type a 1. */
let typedOne = false;

/**
 * @param {Layout} layout
 * @param {(board: string) => void} solve Given the board as text.
 */
export function setUpPad(layout, solve) {
  const problem = one("#entry-says").textContent?.trim();
  draft.layout = layout;
  layOut(layout);
  const clearing = new URLSearchParams(location.search).has("clear");
  const toEdit = clearing ? blank(layout.size) : embedded("to-edit");
  if (toEdit) draft.change(toEdit);
  show(problem);

  one("#entry").addEventListener("click", ({ target }) => {
    const place = places.get(/** @type {HTMLElement} */ (target));
    if (place) moveTo(place);
  });
  for (const key of rankKeys) onPress(key, () => enter(key.dataset.rank ?? ""));
  for (const key of passKeys)
    onPress(key, () => change(onPass(draft.entry, Number(key.dataset.pass))));
  for (const pile of /** @type {const} */ (["stock", "waste"]))
    onPress(one(`[data-reverses=${pile}]`), () => change(reversed(draft.entry, pile)));
  // Even when it is dimmed, so that a tap too many is told.
  one("#entry-gone").addEventListener("click", () => enter(GONE));
  onPress(one("#entry-pass"), () => moveTo("pass"));
  onPress(one("#entry-end"), endPile);
  onPress(one("#entry-draw"), () => change(drawn(draft.entry)));
  onPress(one("#entry-insert"), () => change(inserted(draft.entry)));
  onPress(one("#entry-delete"), () => change(deleted(draft.entry)));
  onPress(one("#entry-undo"), undo);
  onPress(one("#entry-clear"), () => change(blank(draft.layout.size)));
  onPress(one("#entry-solve"), () => {
    /** @type {HTMLInputElement} */
    const number = one("#id_deal");
    const untouched = draft.entry.pyramid === blank(draft.layout.size).pyramid;
    if (number.value && untouched) one("[value=deal]").click();
    else if (isReady()) solve(asText(draft.entry));
  });
  document.addEventListener("keydown", onKey);
  // Another tab, or the page after this one, may have changed the board.
  addEventListener("storage", () => show());
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  one("#entry").toggleAttribute("data-ready", true);
}

/** @param {Layout} layout That of the rules which are now chosen. */
export function turnPadTo(layout) {
  if (layout === draft.layout) return;
  draft.layout = layout;
  layOut(layout);
  show();
}

/**
 * @param {HTMLElement} button
 * @param {(event: MouseEvent) => void} act
 */
function onPress(button, act) {
  button.addEventListener("click", (event) => {
    if (button.getAttribute("aria-disabled") !== "true") act(event);
  });
}

function show(problem = "", note = "") {
  one("#entry-end").removeAttribute("disabled");
  draw(draft, problem, note);
  typedOne = false;
}

/** @param {Entry} entry */
function change(entry) {
  draft.change(entry);
  follow();
}

/** @param {Entry["cursor"]} cursor */
function moveTo(cursor, problem = "") {
  draft.moveTo(cursor);
  follow(problem);
}

/**
 * A double tap, even a slow one, would end the next pile too, before it had been asked for.
 * @param {MouseEvent} event
 */
function endPile({ detail }) {
  change(ended(draft.entry));
  if (detail === 0) return; // It came from the keyboard.
  const button = one("#entry-end");
  button.toggleAttribute("disabled", true);
  setTimeout(() => button.removeAttribute("disabled"), SLOW_DOUBLE_TAP_MS);
}

function undo() {
  draft.undo();
  follow();
}

/** Show the entry and its cursor, which takes the focus from a place or a key that has gone. */
function follow(problem = "") {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  show(problem);
  const [current] = every("#entry [aria-current=true]");
  if (focused.matches(".place, #entry [hidden], #entry [hidden] *"))
    (current ?? one("#entry-solve")).focus({ preventScroll: true });
  current?.scrollIntoView({ block: "nearest" });
}

/** @param {string} mark */
function enter(mark) {
  const { entry } = draft;
  const changed = entered(entry, mark);
  if (changed !== entry) change(changed);
  else if (placeOf(entry)) show(pastTheLayout(draft.layout));
}

/** If it is not, the pad goes to what it still has to ask. */
function isReady() {
  const { entry, layout } = draft;
  const tooMany = surplus(entry);
  const cursor = question(completed(entry));
  if (tooMany) show(tooMany);
  else if (cursor === "pass") moveTo(cursor, prompt(layout, { ...entry, cursor }));
  else if (cursor) moveTo(cursor, unfinished(layout, entry, cursor));
  return !tooMany && !cursor;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // A list keeps the focus once it has been used, and would take K for "King Tut".
  const inList = around(event, "#question select");
  const onPad = event.target === document.body || around(event, "#entry button");
  if (!(onPad || inList) || event.altKey || event.ctrlKey || event.metaKey) return;
  const { key, mark, amends } = typed(event, typedOne);
  const from = /** @type {HTMLElement} */ (event.target);
  const beside = neighbour(from, key);
  if (mark) type(key, mark, amends);
  else if (inList) return;
  else if (key === " " && typedOne) show();
  else if (key === "Backspace") undo();
  else if (key === "Delete") one("#entry-delete").click();
  else if (key === "Insert") one("#entry-insert").click();
  else if (key === "Enter" && from.matches("[aria-current=true]")) goOn();
  else if (beside) moveTo(beside);
  else return;
  event.preventDefault();
}

/** Enter ends the stock or the waste, and otherwise solves. */
function goOn() {
  const entry = completed(draft.entry);
  const place = placeOf(entry);
  const ending = place && place.at === entry[place.pile].length && question(entry);
  one(ending ? "#entry-end" : "#entry-solve").click();
}

/**
 * @param {string} key
 * @param {string} mark
 * @param {boolean} amends
 */
function type(key, mark, amends) {
  if (amends) undo();
  // Typing brings the focus to the board, so that Enter goes on and presses no other button.
  every("#entry [aria-current=true]")[0]?.focus();
  if (draft.entry.cursor === "pass") passKeys[Number(key) - 1]?.click();
  else if (draft.entry.cursor) {
    enter(mark);
    if (key !== "1" || amends) return;
    show("", afterOne());
    typedOne = true;
  }
}

/**
 * The place that an arrow key leads to.
 * @param {HTMLElement} button
 * @param {string} key
 */
function neighbour(button, key) {
  const shown = [...places.keys()].filter((each) => !each.hidden);
  const from = shown.indexOf(button);
  if (from < 0) return undefined;
  const row = button.closest(".entry-pyramid > div");
  const up = row ? (row.previousElementSibling ?? row).childElementCount : PILE_COLUMNS;
  const down = row?.childElementCount ?? PILE_COLUMNS;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -up, ArrowDown: down }[key];
  return by ? places.get(shown[from + by] ?? button) : undefined;
}
