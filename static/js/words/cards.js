/** Cards in words: their names, which are those of `games/engine/cards.py`, and in sentences. */

import { cardValue, PACK } from "../engine/cards.js";
import { gettext, LANGUAGE, PLACEHOLDER } from "./gettext.js";

/** @import { Card } from "../engine/cards.js" */
/** @typedef {{ card: Card, name: string }} NamedCard */
/** @typedef {(string | NamedCard)[]} Sentence Its cards are kept apart, so they can be drawn. */
/** @typedef {string | Sentence} Words */

/** @type {Record<string, string>} */
const SUITS = {
  // Translators: a suit, as in "9 of clubs".
  c: gettext("clubs"),
  d: gettext("diamonds"),
  h: gettext("hearts"),
  s: gettext("spades"),
};
/** @type {Record<number, string>} */
const RANKS = { 1: gettext("ace"), 11: gettext("jack"), 12: gettext("queen"), 13: gettext("king") };

// Every move labels the whole board, so the names are made once.
const NAMES = Object.fromEntries(PACK.map((card) => [card, translateName(card)]));
const WITH_ARTICLE = Object.fromEntries(PACK.map((card) => [card, translateWithArticle(card)]));

/** @param {Card} card */
function translateName(card) {
  const values = { number: cardValue(card), suit: SUITS[card[1]] };
  if (card[0] === "A") return gettext("ace of %(suit)s", values);
  if (card[0] === "J") return gettext("jack of %(suit)s", values);
  if (card[0] === "Q") return gettext("queen of %(suit)s", values);
  if (card[0] === "K") return gettext("king of %(suit)s", values);
  return gettext("%(number)d of %(suit)s", values);
}

/** @param {Card} card In many languages the article depends on its rank. */
function translateWithArticle(card) {
  const values = { number: cardValue(card), suit: SUITS[card[1]] };
  if (card[0] === "A") return gettext("the ace of %(suit)s", values);
  if (card[0] === "J") return gettext("the jack of %(suit)s", values);
  if (card[0] === "Q") return gettext("the queen of %(suit)s", values);
  if (card[0] === "K") return gettext("the king of %(suit)s", values);
  return gettext("the %(number)d of %(suit)s", values);
}

/**
 * `ace`, or `9`.
 * @param {number} value
 */
export const rankName = (value) => RANKS[value] ?? String(value);

/**
 * `9 of clubs`, for a label or a list.
 * @param {Card} card
 * @returns {NamedCard}
 */
export const bareCard = (card) => ({ card, name: NAMES[card] });

/**
 * `the 9 of clubs`, for a sentence.
 * @param {Card} card
 * @returns {NamedCard}
 */
export const theCard = (card) => ({ card, name: WITH_ARTICLE[card] });

/**
 * `the 4 of clubs and the 9 of spades`.
 * @param {readonly Card[]} cards
 */
export const theCards = (cards) => listWithAnd(cards.map(theCard));

/**
 * `the 9 of clubs or the 9 of spades`.
 * @param {readonly Card[]} cards
 */
export const oneOf = (cards) => list(gettext("%(first)s or %(last)s"), cards.map(theCard));

/** @param {(string | NamedCard)[]} items */
export const listWithAnd = (items) => list(gettext("%(first)s and %(last)s"), items);

/** @param {(string | NamedCard)[]} items */
export const listWithCommas = (items) => list(withComma(), items);

// Translators: joins two items of a list, other than the last two.
const withComma = () => gettext("%(first)s, %(last)s");

/**
 * Safari has no `Intl.ListFormat` on macOS Catalina.
 * @param {string} ending The message that joins the last item to the rest.
 * @param {(string | NamedCard)[]} items
 * @returns {Sentence}
 */
function list(ending, items) {
  if (items.length < 2) return items;
  return filled(ending, { first: listWithCommas(items.slice(0, -1)), last: items.slice(-1) });
}

/**
 * Fill the placeholders of part of a sentence.
 * @param {string} message
 * @param {Record<string, number | NamedCard | Words>} values
 * @returns {Sentence}
 */
export function filled(message, values) {
  // Splitting leaves text at the even places, and the placeholders' names at the odd ones.
  const parts = message.split(PLACEHOLDER).flatMap((piece, at) => {
    const value = at % 2 === 0 ? piece : values[piece];
    return typeof value === "number" ? String(value) : value;
  });
  return parts.filter((part) => part !== "");
}

/**
 * Fill the placeholders of a translated message. A card that opens it is given a capital.
 * @param {string} message
 * @param {Record<string, number | NamedCard | Words>} values
 * @returns {Sentence}
 */
export function sentence(message, values) {
  const [first, ...rest] = filled(message, values);
  return [typeof first === "string" ? first : capitalised(first), ...rest];
}

/** @param {NamedCard} named */
const capitalised = ({ card, name }) => ({
  card,
  name: name[0].toLocaleUpperCase(LANGUAGE) + name.slice(1),
});

/**
 * Whole sentences, one after another.
 * @param {Words[]} sentences
 * @returns {Sentence}
 */
export const paragraph = (sentences) => sentences.flatMap((words) => [" ", words].flat()).slice(1);

/**
 * As it is spoken.
 * @param {Words} words
 */
export const plainText = (words) =>
  typeof words === "string" ? words : words.map(textOf).join("");

/** @param {string | NamedCard} part */
const textOf = (part) => (typeof part === "string" ? part : part.name);
