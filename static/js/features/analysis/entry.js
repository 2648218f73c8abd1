/** A board being entered by its ranks. Needs no page. */

import { COVERING, SLOTS } from "../../engine/triangle.js";

/**
 * @typedef {object} Entry
 * @property {string} places 52 characters: the pyramid, the waste from its bottom, then the stock
 *   from its top. Each is a rank, `GONE` or `EMPTY`.
 * @property {number} waste How many of the cards after the pyramid are in the waste.
 * @property {number} pass
 * @property {number} cursor The place that the next key fills, or `NOWHERE`.
 */

export const RANKS = "A23456789TJQK";
export const GONE = "-";
export const EMPTY = ".";
export const NOWHERE = -1;
const OF_EACH_RANK = 4;

/** @type {Entry} */
export const BLANK = {
  places: EMPTY.repeat(RANKS.length * OF_EACH_RANK),
  waste: 0,
  pass: 1,
  cursor: 0,
};

/** @param {string} mark */
export const isRank = (mark) => mark !== GONE && mark !== EMPTY;

/**
 * How many of a rank have no place yet. Below zero, it has been entered too often.
 * @param {string} places
 * @param {string} rank
 */
export const left = (places, rank) => OF_EACH_RANK - (places.split(rank).length - 1);

/** @param {Entry} entry */
export const isUnderWay = ({ places, waste, pass }) =>
  places.includes(GONE) || waste > 0 || pass > 1;

/**
 * The places, with all that follows from them: whatever covered a card that has gone is gone too,
 * and the last card of a whole pack is the one left over.
 * @param {Entry} entry
 */
export function completed(entry) {
  const places = [...entry.places];
  for (const [slot, covers] of COVERING.entries()) {
    for (const cover of covers)
      if (places[slot] === GONE && places[cover] === EMPTY) places[cover] = GONE;
  }
  const spare = [...RANKS].filter((rank) => left(entry.places, rank) !== 0);
  const lacksOne = spare.length === 1 && left(entry.places, spare[0]) === 1;
  return lacksOne ? places.join("").replace(EMPTY, spare[0]) : places.join("");
}

/**
 * Fill the place at the cursor, which goes on to the next that is empty.
 * @param {Entry} entry
 * @param {string} mark
 * @returns {Entry}
 */
export function entered(entry, mark) {
  const { cursor } = entry;
  const places = entry.places.slice(0, cursor) + mark + entry.places.slice(cursor + 1);
  const known = completed({ ...entry, places });
  const next = known.indexOf(EMPTY, cursor);
  return { ...entry, places, cursor: next === NOWHERE ? known.indexOf(EMPTY) : next };
}

/**
 * The first place that must be filled before the board can be solved, or `NOWHERE`.
 * Once play has begun, the stock may end early.
 * @param {Entry} entry
 */
export function firstGap(entry) {
  const places = completed(entry);
  const talon = places.slice(SLOTS);
  const used = isUnderWay(entry) ? talon.replace(/\.+$/, "") : talon;
  const gap = (places.slice(0, SLOTS) + used).indexOf(EMPTY);
  const lacksWaste = [...talon].filter(isRank).length < entry.waste;
  return gap === NOWHERE && lacksWaste ? places.indexOf(EMPTY) : gap;
}

/**
 * The places after the pyramid that hold the waste's cards, or will.
 * @param {Entry} entry
 */
export function wastePlaces(entry) {
  const talon = [...entry.places].flatMap((mark, place) =>
    place < SLOTS || mark === GONE ? [] : place,
  );
  return talon.slice(0, entry.waste);
}

/**
 * As the server reads it.
 * @param {Entry} entry
 */
export function asText(entry) {
  const places = [...completed(entry)];
  const talon = places.slice(SLOTS).filter(isRank);
  const pyramid = places.slice(0, SLOTS).join(" ");
  const [waste, stock] = [talon.slice(0, entry.waste), talon.slice(entry.waste)];
  return `Pyramid: ${pyramid} Stock: ${stock.join(" ")} Waste: ${waste.join(" ")} Pass: ${entry.pass}`;
}
