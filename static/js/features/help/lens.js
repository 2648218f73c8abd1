/** Draws the stock lens: a column for each draw of the next pass, and what a take would change. */

import { around, one, setText } from "../../site/dom.js";
import { isOn, preferences } from "../../site/preferences.js";
import { lens } from "../../solver/lens.js";
import { chip, span } from "../../table/chips.js";
import { announce } from "../../table/say.js";
import { shortcutOf } from "../../table/shortcuts.js";
import { bareCard, listWithCommas, plainText, sentence, theCard } from "../../words/cards.js";
import { gettext, ngettext } from "../../words/gettext.js";

/** @import { Place } from "../../solver/lens.js" */
/** @import { Table } from "../../game/table.js" */
/** @import { Lesson } from "./lesson.js" */

const DRAWN = 3;
const NO_CARDS = gettext("The stock and the waste are empty.");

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
    if (shortcutOf(event) !== "L" || !plain || around(event, "dialog")) return;
    if (table.live && !panel.hidden) announce(one("#lens-text").textContent ?? "");
  });
}

/** @param {string | undefined} top */
const labels = (top) =>
  span(
    "labels",
    // Translators: labels the cards that the next pass through the stock does not bring to the top.
    span("buried", gettext("Stay buried")),
    span("comes-up", gettext("Next pass")),
    top ? span("if-taken", ...ifTakenLabel(top)) : span("if-taken"),
  );

/** @param {string} top */
function ifTakenLabel(top) {
  // Translators: two very short lines. The card is drawn as a picture.
  const lines = gettext("If you\ntake %(card)s").split("\n");
  return lines.map((line) => {
    const parts = sentence(line, { card: theCard(top) });
    return span("", ...parts.map((part) => (typeof part === "string" ? part : chip(part.card))));
  });
}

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
    const buried = group.slice(0, -1);
    const last = group.slice(-1);
    const instead = ifTaken.slice(at, at + 1);
    return span(
      `draw ${progress(at, here)}`,
      span("buried", ...buried.map(chipFor)),
      span("comes-up", ...last.map(chipFor)),
      span("if-taken", ...instead.map((place) => marked(chipFor(place), "gained", !place.comesUp))),
    );
  });
}

/**
 * @param {number} draw
 * @param {number} here The draw that this pass has reached.
 */
function progress(draw, here) {
  if (draw < here) return "passed";
  return draw === here ? "here" : "ahead";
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
  return groups.flat().some(({ card }) => card) ? "" : gettext("Cards appear here as you draw");
}

/**
 * @param {Place[][]} groups
 * @param {string | undefined} top
 */
function inWords(groups, top) {
  const places = groups.flat();
  if (!places.length) return NO_CARDS;
  const cards = listed(places.filter((place) => place.comesUp));
  const sentences = [gettext("The next pass brings up: %(cards)s.", { cards })];
  if (top) sentences.push(ifTakenInWords(places, top));
  const threes = groups.filter((group) => group.some(({ card }) => card)).map(listed);
  if (threes.length) {
    // `Intl` has no way to join lists of lists.
    // Translators: the cards of each draw, with a semicolon between draws.
    sentences.push(gettext("In threes: %(draws)s.", { draws: threes.join("; ") }));
  }
  return sentences.join(" ");
}

/**
 * @param {Place[]} places
 * @param {string} top
 */
function ifTakenInWords(places, top) {
  const card = theCard(top).name;
  const cards = listed(places.filter((place) => place.comesUpIfTaken));
  // Translators: "it" is the next pass through the stock.
  if (cards) return gettext("If you take %(card)s, it brings up: %(cards)s.", { card, cards });
  return gettext("If you take %(card)s, it brings up: nothing.", { card });
}

/** @param {Place[]} places Unseen cards always come last. */
function listed(places) {
  const names = places.flatMap(({ card }) => (card ? bareCard(card).name : []));
  const count = places.length - names.length;
  // Translators: ends a list of cards, with the number that have not been turned yet.
  if (count) names.push(ngettext("%(count)d unseen", "%(count)d unseen", count, { count }));
  return plainText(listWithCommas(names));
}
