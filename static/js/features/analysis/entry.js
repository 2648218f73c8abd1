/**
 * A board being entered by its ranks. Needs no page.
 *
 * The pad asks in the order in which a player can see another game's cards: the pyramid, the stock
 * as it is drawn, and then the waste, which comes out bottom first once it is turned over.
 */

import { PACK, RANKS } from "../../engine/cards.js";

/** @typedef {"pyramid" | "stock" | "waste"} Pile */
/** @typedef {{pile: Pile, at: number}} Place */

/**
 * @typedef {object} Entry Each character of a pile is a rank or `EMPTY`, or in the pyramid `GONE`.
 * @property {string} pyramid Every place of the layout.
 * @property {string} stock From its top.
 * @property {string} waste From its bottom.
 * @property {Pile[]} ended Those of the stock and the waste that the player has said are complete.
 * @property {number} pass 0 until the player has said.
 * @property {Place | "pass" | null} cursor What the next key answers.
 */

export const GONE = "-";
export const EMPTY = ".";
const OF_EACH_RANK = 4;
/** @type {Pile[]} */
const PILES = ["pyramid", "stock", "waste"];

/** @type {(places: number) => Entry} */
export const blank = (places) => ({
  pyramid: EMPTY.repeat(places),
  stock: "",
  waste: "",
  ended: [],
  pass: 0,
  cursor: { pile: "pyramid", at: 0 },
});

/** @param {Entry} entry How many cards the layout leaves for the stock. */
const talonOf = ({ pyramid }) => PACK.length - pyramid.length;

/** @param {string} mark */
export const isRank = (mark) => mark !== GONE && mark !== EMPTY;

/** @type {(entry: Entry) => Place | null} */
export const placeOf = ({ cursor }) => (cursor === "pass" ? null : cursor);

/** @type {(entry: Entry, place: Place) => string} */
export const markAt = (entry, { pile, at }) => entry[pile][at] ?? EMPTY;

/**
 * How many of a rank have no place yet. Below zero, it has been entered too often.
 * @param {Entry} entry
 * @param {string} rank
 */
export const left = ({ pyramid, stock, waste }, rank) =>
  OF_EACH_RANK - ((pyramid + stock + waste).split(rank).length - 1);

/** @param {Entry} entry Whether the cursor is on a place that has been filled. */
export function isCorrecting(entry) {
  const place = placeOf(entry);
  return place !== null && markAt(entry, place) !== EMPTY;
}

/**
 * The one card that a fresh deal still lacks. Solve puts it at the bottom of the stock, but it is
 * only an offer: after one draw, the same 51 taps leave out the waste's card.
 * @param {Entry} entry
 */
export function lastCard(entry) {
  if (entry.stock.length !== talonOf(entry) - 1 || entry.waste || entry.ended.includes("stock"))
    return "";
  const spare = [...RANKS].filter((rank) => left(entry, rank) !== 0);
  return spare.length === 1 && left(entry, spare[0]) === 1 ? spare[0] : "";
}

/** @type {(entry: Entry) => Entry} */
export const completed = (entry) => ({ ...entry, stock: entry.stock + lastCard(entry) });

/**
 * The first thing that must be asked before the board can be solved.
 * @param {Entry} entry
 * @returns {Entry["cursor"]}
 */
export function question(entry) {
  const talon = talonOf(entry);
  const full = entry.stock.length === talon || entry.waste.length === talon;
  for (const pile of PILES) {
    if (entry[pile].includes(EMPTY)) return { pile, at: entry[pile].indexOf(EMPTY) };
    if (pile !== "pyramid" && !full && !entry.ended.includes(pile))
      return { pile, at: entry[pile].length };
  }
  const fresh = entry.stock.length === talon && !entry.pyramid.includes(GONE);
  return entry.pass || fresh || !talon ? null : "pass";
}

/** @type {(entry: Entry) => Entry} */
const asking = (entry) => ({ ...entry, cursor: question(entry) });

/**
 * Fill the place at the cursor. It goes on to the next that is empty, and never passes one over.
 * @param {Entry} entry
 * @param {string} mark
 * @returns {Entry} The same one, if the mark has no place there.
 */
export function entered(entry, mark) {
  const place = placeOf(entry);
  if (!place) return entry;
  const { pile, at } = place;
  if (mark === GONE && pile !== "pyramid") return at < entry[pile].length ? deleted(entry) : entry;
  const marks = entry[pile].slice(0, at) + mark + entry[pile].slice(at + 1);
  const adding = pile !== "pyramid" && at === entry[pile].length && marks.length < talonOf(entry);
  const next = adding ? marks.length : marks.indexOf(EMPTY, at);
  const changed = { ...entry, [pile]: marks };
  return next < 0 ? asking(changed) : { ...changed, cursor: { pile, at: next } };
}

/**
 * The pile at the cursor has no more cards.
 * @param {Entry} entry
 */
export function ended(entry) {
  const pile = placeOf(entry)?.pile;
  if (!pile) return entry;
  if (pile !== "pyramid") return asking({ ...entry, ended: [...new Set([...entry.ended, pile])] });
  const pyramid = entry.pyramid.replace(/\.+$/, (rest) => GONE.repeat(rest.length));
  return asking({ ...entry, pyramid });
}

/** @type {(entry: Entry, pass: number) => Entry} */
export const onPass = (entry, pass) => asking({ ...entry, pass });

/**
 * Make room at the cursor for a card that was missed. If that was in the pyramid, the card that
 * then took its last place belongs to the stock.
 * @param {Entry} entry
 * @returns {Entry}
 */
export function inserted(entry) {
  const { pile, at } = /** @type {Place} */ (entry.cursor);
  const marks = entry[pile].slice(0, at) + EMPTY + entry[pile].slice(at);
  if (pile !== "pyramid") return { ...entry, [pile]: marks.slice(0, talonOf(entry)) };
  const pushedOut = marks.slice(-1);
  const stock = isRank(pushedOut) ? pushedOut + entry.stock : entry.stock;
  return { ...entry, pyramid: marks.slice(0, -1), stock: stock.slice(0, talonOf(entry)) };
}

/**
 * Drop the card at the cursor, which was tapped twice. A full pyramid takes its last card back
 * from the stock. In one with gaps that place may have been a gap too, so it is asked again.
 * @param {Entry} entry
 */
export function deleted(entry) {
  const { pile, at } = /** @type {Place} */ (entry.cursor);
  const marks = entry[pile].slice(0, at) + entry[pile].slice(at + 1);
  if (pile !== "pyramid") return asking({ ...entry, [pile]: marks });
  if (!entry.stock || ![...marks].every(isRank))
    return asking({ ...entry, pyramid: marks + EMPTY });
  return asking({ ...entry, pyramid: marks + entry.stock[0], stock: entry.stock.slice(1) });
}

/**
 * For a pile that was read from its other end.
 * @param {Entry} entry
 * @param {Pile} pile
 */
export function reversed(entry, pile) {
  const whole = completed(entry);
  return asking({ ...whole, [pile]: [...whole[pile]].reverse().join("") });
}

/**
 * Move the stock's top card to the waste, for a game that has gone on since it was entered.
 * @param {Entry} entry
 */
export function drawn(entry) {
  const { stock, waste } = completed(entry);
  return asking({ ...entry, stock: stock.slice(1), waste: waste + stock.slice(0, 1) });
}

/**
 * As the server reads it.
 * @param {Entry} entry
 */
export function asText(entry) {
  const [pyramid, stock, waste] = PILES.map((pile) => [...completed(entry)[pile]].join(" "));
  return `Pyramid: ${pyramid} Stock: ${stock} Waste: ${waste} Pass: ${entry.pass || 1}`;
}
