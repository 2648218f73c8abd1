/** Where each card lies on the board. The twin of `games/table/places.py`. */

/** @import { Card } from "../engine/cards.js" */
/** @import { Position } from "../engine/position.js" */

/**
 * @typedef {object} Place All that decides how a card looks, and what it is called.
 * @property {string} pile
 * @property {number} col Its place in its row, or in a pile's fan.
 * @property {string} face `live` at hand, `up` when it can be read but not played, else `down`.
 * @property {boolean} playable
 * @property {string} area
 * @property {number} row
 * @property {number} across
 * @property {Card[]} covers
 */

const FANNED = 3;
const SHOWN_REMOVED = 2;

/** @param {Position} position */
export function placesIn(position) {
  const { pyramid, stock, waste, removed, openCard } = position;
  /** @type {Map<Card, Place>} */
  const places = new Map();
  position.rules.layout.slots.forEach(({ area, row, column: col, across }, slot) => {
    const card = pyramid[slot];
    if (!card) return;
    const covers = position.covering(card);
    const face = covers.length ? "up" : "live";
    const playable = !covers.length || Boolean(position.coverPair(card));
    places.set(card, { pile: "pyramid", col, face, playable, area, row, across, covers });
  });
  for (const [pile, cards] of Object.entries({ stock, waste, removed })) {
    const faceDown = inPile(pile, 0, "down");
    for (const card of cards) places.set(card, faceDown);
  }
  if (openCard) places.set(openCard, inPile("stock", 0, "live"));
  for (const [col, card] of waste.slice(-FANNED).entries()) {
    places.set(card, inPile("waste", col, card === waste.at(-1) ? "live" : "up"));
  }
  for (const [col, card] of removed.slice(-SHOWN_REMOVED).entries()) {
    places.set(card, inPile("removed", col, "up"));
  }
  return places;
}

/**
 * Of one card in one deal, where it has only one slot.
 * @param {Place} place
 * @param {Place} [other]
 */
export const isSame = (place, other) =>
  place.pile === other?.pile &&
  place.col === other.col &&
  place.face === other.face &&
  place.playable === other.playable &&
  place.covers.join() === other.covers.join();

/** @type {(pile: string, col: number, face: string) => Place} */
function inPile(pile, col, face) {
  return { pile, col, face, playable: face === "live", area: "", row: 0, across: 0, covers: [] };
}
