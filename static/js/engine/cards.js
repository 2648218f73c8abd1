/** The 52 cards. In the browser a card is its own notation, such as `4c`. */

/** @typedef {string} Card */

export const RANKS = "A23456789TJQK";
export const KING = 13;
const RANK_NAMES = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
/** @type {Record<string, string>} */
const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };

/** @type {readonly Card[]} */
export const PACK = [...RANKS].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

/** @param {Card} card */
export const cardValue = (card) => RANKS.indexOf(card[0]) + 1;

/** @param {number} value From 1 to 13. */
export const rankName = (value) => RANK_NAMES[value - 1];

/** @param {Card} card */
export const cardName = (card) => `${rankName(cardValue(card))} of ${SUIT_NAMES[card[1]]}`;
