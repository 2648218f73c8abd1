/** Why a move loses and what to play instead: the one account that the guide and the review both give. */

import { cardValue, KING } from "../engine/cards.js";
import { cardsOf } from "../engine/moves.js";
import { comesUp, talonOf } from "./threes.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Doom } from "./doom.js" */

/** Every cause, from the most telling. `partner` is the card that a win gives to one of the doomed. */
export const CAUSES = /** @type {const} */ ([
  "needed", // The move took the partner.
  "regrouped", // The partner came up on the next pass, until the move took a card from before it.
  "buried", // The partner never comes up while the doomed card is free.
  "stranded", // One of the doomed cards is always left, and there is no partner to name.
  "lost", // There is no doomed card to name.
]);

/**
 * @typedef {object} Explanation
 * @property {Move} played
 * @property {(typeof CAUSES)[number]} cause
 * @property {Card[]} doomed
 * @property {Card | null} partner
 * @property {Move[]} instead One move that keeps the win, or else draws and then a pair.
 * @property {boolean} foreseeable Whether the cards that the player had seen showed that it loses.
 */

/** One sentence has no room for more. */
const MOST_NAMED = 3;

/**
 * @param {Position} position
 * @param {Move} played
 * @param {Doom | null} doom Of the position after it.
 * @param {{ opening: Move[], line: Move[] }} better
 * @param {readonly Card[]} unseen None of these is named.
 * @returns {Omit<Explanation, "foreseeable">}
 */
export function explain(position, played, doom, { opening, line }, unseen) {
  const inSight = opening.flatMap(cardsOf).every((card) => !unseen.includes(card));
  return {
    played,
    ...causeOf(position, played, doom, line, unseen),
    instead: inSight ? opening : opening.slice(0, 1),
  };
}

/**
 * A king has no partner to speak of.
 * @param {Doom | null} doom
 * @param {readonly Card[]} unseen
 * @returns {Card[]} Its cards, if a sentence can say that one of them is left with no partner.
 */
export function nameable(doom, unseen = []) {
  const cards = doom?.cards ?? [];
  const plain = cards.every((card) => cardValue(card) !== KING && !unseen.includes(card));
  return plain && cards.length <= MOST_NAMED ? cards : [];
}

/**
 * @param {Position} position
 * @param {Move} played
 * @param {Doom | null} doom
 * @param {readonly Move[]} line
 * @param {readonly Card[]} unseen
 * @returns {Pick<Explanation, "cause" | "doomed" | "partner">}
 */
function causeOf(position, played, doom, line, unseen) {
  const doomed = nameable(doom, unseen);
  if (!doomed.length) return { cause: "lost", doomed, partner: null };
  const partners = doomed.flatMap((card) => partnerIn(line, card) ?? []);
  const taken = partners.find((card) => cardsOf(played).includes(card));
  if (taken) {
    const wanting = doomed.filter((card) => cardValue(card) + cardValue(taken) === KING);
    return { cause: "needed", doomed: wanting, partner: taken };
  }
  const [partner] = partners;
  const fate = doom?.partners.find(({ card }) => card === partner)?.fate;
  if ((fate !== "buried" && fate !== "late") || unseen.includes(partner)) {
    return { cause: "stranded", doomed, partner: null };
  }
  const { draw } = position.rules;
  const regrouped =
    comesUp(talonOf(position), partner, draw) &&
    !comesUp(talonOf(position.after(played)), partner, draw);
  return { cause: regrouped ? "regrouped" : "buried", doomed, partner };
}

/**
 * @param {readonly Move[]} line
 * @param {Card} card
 */
const partnerIn = (line, card) =>
  line
    .map(cardsOf)
    .find((cards) => cards.includes(card))
    ?.find((other) => other !== card);
