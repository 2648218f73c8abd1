/** Shows a reason on the cards: by a ring on the one at risk, or by a word pinned to each. */

import { every, one } from "../../site/dom.js";
import { chip, span } from "../../table/chips.js";
import { TAGS } from "../../words/doom.js";

/** @import { Card } from "../../engine/cards.js" */
/** @import { Position } from "../../engine/position.js" */
/** @import { Change } from "../../game/table.js" */
/** @import { Doom, Fate } from "../../solver/doom.js" */
/** @typedef {{ card: Card, kind: Fate | "doomed" }} Tag */

const MARKS = ["data-tag", "data-at-risk"];

/**
 * Tags last until the board changes. Whatever pins new ones comes after this step.
 * @param {Change} change
 */
export function clearOldTags({ cause, moved }) {
  if (moved || cause === "view" || cause === "pause") clearTags();
}

export function clearTags() {
  for (const card of every("#board [data-tag], #board [data-at-risk]")) {
    for (const mark of MARKS) card.removeAttribute(mark);
  }
  for (const tag of every(".felt .tag")) tag.remove();
}

/** @param {readonly Card[]} cards A ring hides no rank, so it is all that play gets. */
export function ring(cards) {
  for (const card of cards) one(`#card-${card}`).dataset.atRisk = "";
}

/**
 * @param {Pick<Doom, "cards" | "partners">} doom
 * @returns {Tag[]}
 */
export const tagsOf = ({ cards, partners }) => [
  ...cards.map((card) => ({ card, kind: /** @type {const} */ ("doomed") })),
  ...partners.map(({ card, fate }) => ({ card, kind: fate })),
];

/**
 * A card that is out of sight is drawn small, on its pile.
 * @param {Position} position The one on the board.
 * @param {Tag[]} tags
 */
export function pinTags(position, tags) {
  const { pyramid, stock, waste, removed, openCard } = position;
  clearTags();
  const inSight = [...pyramid, waste.at(-1), openCard];
  for (const { card, kind } of tags) {
    const element = one(`#card-${card}`);
    element.dataset.tag = kind;
    const echo = tags.some(
      (other) => TAGS[other.kind] === TAGS[kind] && follows(position, card, other.card),
    );
    if (inSight.includes(card) && !echo && !hidesDoomed(position, card, tags))
      element.append(tag("card", word(kind)));
  }
  for (const [pile, cards] of Object.entries({ stock, waste, removed })) {
    const here = tags.filter(({ card }) => cards.includes(card) && !inSight.includes(card));
    if (!here.length) continue;
    const rows = [...new Set(here.map(({ kind }) => kind))].flatMap((kind) => [
      ...here.filter((each) => each.kind === kind).map(({ card }) => chip(card)),
      word(kind),
    ]);
    one("#board").after(tag(pile, ...rows));
  }
}

/**
 * Whether a covered card lies on another, or next to it. Its tag would hide that one's rank or tag.
 * @param {Position} position
 * @param {Card} card
 * @param {Card} other
 */
function follows(position, card, other) {
  const [slot, otherSlot] = [card, other].map((each) => position.pyramid.indexOf(each));
  if (slot < 0 || otherSlot < 0 || !position.covering(card).length) return false;
  const beside = slot === otherSlot + 1 && position.rules.layout.slots[slot].column > 0;
  return beside || position.covering(other).includes(card);
}

/**
 * A covered card's tag stands above it, on the cards that it covers.
 * @type {(position: Position, card: Card, tags: Tag[]) => boolean}
 */
const hidesDoomed = (position, card, tags) =>
  tags.some(
    ({ card: under, kind }) =>
      kind === "doomed" &&
      position.pyramid.includes(under) &&
      position.covering(under).includes(card) &&
      position.covering(card).length > 0,
  );

/**
 * The same is always said in words.
 * @param {string} place
 * @param {...(Node | string)} children
 */
function tag(place, ...children) {
  const made = span(`tag on-${place}`, ...children);
  made.setAttribute("aria-hidden", "true");
  return made;
}

/** @param {Tag["kind"]} kind It is drawn by a style, so a card's visible text is no more than its name. */
function word(kind) {
  const made = span(kind === "doomed" ? "tag-word in-trouble" : "tag-word");
  made.dataset.word = TAGS[kind];
  return made;
}
