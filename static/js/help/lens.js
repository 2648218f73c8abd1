/** Draws the stock lens: a column for each draw of the next pass, and what a take would change. */

import { around, one, setText } from "../dom.js";
import { cardName } from "../engine/cards.js";
import { isOn, preferences } from "../preferences.js";
import { lens } from "../solver/lens.js";
import { announce } from "../table/say.js";
import { chip, span } from "./chips.js";

/** @import { Place } from "../solver/lens.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Lesson } from "./lesson.js" */

const DRAWN = 3;

/**
 * @param {Table} table
 * @param {Lesson} lesson
 */
export function showLens(table, lesson) {
  const panel = one("#lens");
  function refresh() {
    const { position, viewing } = table;
    const wanted = lesson.running ? lesson.needsLens : isOn("lens");
    panel.hidden = !wanted || position.rules.draw !== DRAWN || Boolean(viewing);
    if (panel.hidden) return;
    const groups = lens(position);
    const top = position.waste.at(-1);
    one("#lens-grid").replaceChildren(labels(top), ...columns(groups, Boolean(top)));
    setText(one("#lens-text"), inWords(groups, top));
  }
  table.onChange(refresh);
  preferences.addEventListener("change", refresh);
  refresh();

  addEventListener("keydown", (event) => {
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey && isOn("keys");
    if (event.key?.toUpperCase() !== "L" || !plain || around(event, "dialog")) return;
    if (table.live && !panel.hidden) announce(one("#lens-text").textContent ?? "");
  });
}

/** @param {string | undefined} top */
const labels = (top) =>
  span(
    "labels",
    span("buried", "Stay buried"),
    span("comes-up", "Next pass"),
    top ? span("if-taken", "Without ", chip(top)) : span("if-taken"),
  );

/**
 * @param {Place[][]} groups
 * @param {boolean} canTake
 */
function columns(groups, canTake) {
  const ifTaken = canTake ? groups.flat().filter((place) => place.comesUpIfTaken) : [];
  return groups.map((group, at) => {
    const [buried, last] = [group.slice(0, -1), group.slice(-1)];
    const instead = ifTaken.slice(at, at + 1);
    return span(
      "draw",
      span("buried", ...buried.map(({ card }) => chip(card))),
      span("comes-up", ...last.map(({ card }) => chip(card))),
      span("if-taken", ...instead.map(({ card, comesUp }) => marked(chip(card), !comesUp))),
    );
  });
}

/**
 * @param {HTMLElement} element
 * @param {boolean} changed
 */
function marked(element, changed) {
  element.classList.toggle("gained", changed);
  return element;
}

/**
 * @param {Place[][]} groups
 * @param {string | undefined} top
 */
function inWords(groups, top) {
  const places = groups.flat();
  if (!places.length) return "The stock and the waste are empty.";
  const tops = listed(places.filter((place) => place.comesUp));
  const ifTaken = listed(places.filter((place) => place.comesUpIfTaken)) || "nothing";
  const threes = groups.filter((group) => group.some(({ card }) => card)).map(listed);
  return [
    `The next pass brings up: ${tops}.`,
    top && `Without the ${cardName(top)}, it brings up: ${ifTaken}.`,
    threes.length && `In threes: ${threes.join("; ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Place[]} places Unseen cards always come last. */
function listed(places) {
  const seen = places.flatMap(({ card }) => (card ? cardName(card) : []));
  const unseen = places.length - seen.length;
  return [...seen, ...(unseen ? [`${unseen} unseen`] : [])].join(", ");
}
