/** Draws the stock lens: a column for each draw of the next pass, and what a take would change. */

import { cardName } from "../../engine/cards.js";
import { around, one, setText } from "../../site/dom.js";
import { isOn, preferences } from "../../site/preferences.js";
import { lens } from "../../solver/lens.js";
import { chip, span } from "../../table/chips.js";
import { announce } from "../../table/say.js";

/** @import { Place } from "../../solver/lens.js" */
/** @import { Table } from "../../game/table.js" */
/** @import { Lesson } from "./lesson.js" */

const DRAWN = 3;
const NO_CARDS = "The stock and the waste are empty.";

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
    one("#lens-grid").replaceChildren(
      labels(top),
      ...columns(groups, position.waste.length, lesson.spotlight),
    );
    setText(one("#lens-empty"), whyEmpty(groups));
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
    top ? span("if-taken", span("", "If you"), span("", "take ", chip(top))) : span("if-taken"),
  );

/**
 * @param {Place[][]} groups
 * @param {number} turned How many cards the waste holds.
 * @param {string | undefined} spotlight The card that the lesson is talking about.
 */
function columns(groups, turned, spotlight) {
  const here = Math.ceil(turned / DRAWN) - 1;
  /** @param {Place} place */
  const chipFor = ({ card }) => marked(chip(card), "spotlit", card === spotlight);
  const ifTaken = turned ? groups.flat().filter((place) => place.comesUpIfTaken) : [];
  return groups.map((group, at) => {
    const [buried, last] = [group.slice(0, -1), group.slice(-1)];
    const instead = ifTaken.slice(at, at + 1);
    return span(
      `draw ${at < here ? "passed" : at === here ? "here" : "ahead"}`,
      span("buried", ...buried.map(chipFor)),
      span("comes-up", ...last.map(chipFor)),
      span("if-taken", ...instead.map((place) => marked(chipFor(place), "gained", !place.comesUp))),
    );
  });
}

/**
 * @param {HTMLElement} element
 * @param {string} mark
 * @param {boolean} applies
 */
function marked(element, mark, applies) {
  element.classList.toggle(mark, applies);
  return element;
}

/** @param {Place[][]} groups */
function whyEmpty(groups) {
  if (!groups.length) return NO_CARDS;
  return groups.flat().some(({ card }) => card) ? "" : "Cards appear here as you draw";
}

/**
 * @param {Place[][]} groups
 * @param {string | undefined} top
 */
function inWords(groups, top) {
  const places = groups.flat();
  if (!places.length) return NO_CARDS;
  const tops = listed(places.filter((place) => place.comesUp));
  const ifTaken = listed(places.filter((place) => place.comesUpIfTaken)) || "nothing";
  const threes = groups.filter((group) => group.some(({ card }) => card)).map(listed);
  return [
    `The next pass brings up: ${tops}.`,
    top && `If you take the ${cardName(top)}, it brings up: ${ifTaken}.`,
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
