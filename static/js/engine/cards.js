/** The 52 cards. In the browser a card is its own notation, such as `4c`. */

/** @typedef {string} Card */

export const RANKS = "A23456789TJQK";
export const KING = 13;

/** @type {readonly Card[]} */
export const PACK = [...RANKS].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

/** @param {Card} card */
export const cardValue = (card) => RANKS.indexOf(card[0]) + 1;

export const ACES = PACK.filter((card) => cardValue(card) === 1);
