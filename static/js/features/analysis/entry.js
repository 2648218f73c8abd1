/** A board being entered by its ranks. Needs no page. */

import { PACK, RANKS } from "../../engine/cards.js";
import { COVERING, SLOTS } from "../../engine/triangle.js";

/**
 * @typedef {object} Entry
 * @property {string} places 52 characters: the pyramid, the waste from its bottom, then the stock
 *   from its top. Each is a rank, `GONE` or `EMPTY`.
 * @property {number} waste How many of the cards after the pyramid are in the waste.
 * @property {number} pass
 * @property {number} cursor The place that the next key fills, or `NOWHERE`.
 * @property {number} [filled] The place whose card was not entered, but worked out.
 */

export const GONE = "-";
export const EMPTY = ".";
export const NOWHERE = -1;
const OF_EACH_RANK = 4;

/** @type {Entry} */
export const BLANK = {
  places: EMPTY.repeat(PACK.length),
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

/** @param {Entry} entry Whether the cursor is on a card. */
export const isCorrecting = (entry) => isRank(entry.places[entry.cursor] ?? EMPTY);

/** @param {Entry} entry */
export const isUnderWay = ({ places, waste, pass }) =>
  places.includes(GONE) || waste > 0 || pass > 1;

/**
 * The places, where whatever covered a card that has gone is gone too.
 * @param {Entry} entry
 */
export function completed(entry) {
  const places = [...entry.places];
  for (const [slot, covers] of COVERING.entries()) {
    for (const cover of covers)
      if (places[slot] === GONE && places[cover] === EMPTY) places[cover] = GONE;
  }
  return places.join("");
}

/**
 * Fill the place at the cursor, which goes on to the next that is empty.
 * @param {Entry} entry
 * @param {string} mark
 */
export function entered(entry, mark) {
  const { cursor, places } = entry;
  // The pyramid's empty rows fill themselves, so taps meant for them can run on into the stock.
  if (mark === GONE && cursor >= SLOTS && places[cursor] === EMPTY && isUnderWay(entry))
    return entry;
  return settled(entry, places.slice(0, cursor) + mark + places.slice(cursor + 1));
}

/**
 * Make room at the cursor for a card that was missed, by moving the later ones along.
 * @param {Entry} entry
 * @returns {Entry}
 */
export function inserted(entry) {
  const { cursor, places } = entry;
  const moved = places.slice(0, cursor) + EMPTY + places.slice(cursor, -1);
  return { ...entry, places: moved, filled: undefined };
}

/**
 * Drop the card at the cursor, which was tapped twice, and move the later ones back.
 * @param {Entry} entry
 */
export function deleted(entry) {
  const { cursor, places } = withoutFilled(entry);
  const moved = places.slice(0, cursor) + places.slice(cursor + 1) + EMPTY;
  return settled({ ...entry, filled: undefined }, moved);
}

/** @type {(entry: Entry) => Entry} */
const withoutFilled = ({ filled, ...entry }) => ({
  ...entry,
  places: [...entry.places].map((mark, place) => (place === filled ? EMPTY : mark)).join(""),
});

/**
 * After a change, a fresh deal's last card is the one left over. Once play has begun it stays.
 * @param {Entry} before
 * @param {string} places
 * @returns {Entry}
 */
function settled(before, places) {
  /** @type {Entry} */
  let entry = {
    ...before,
    places,
    filled: before.cursor === before.filled ? undefined : before.filled,
  };
  if (!isUnderWay(entry)) entry = withLastCard(withoutFilled(entry));
  const known = completed(entry);
  const next = known.indexOf(EMPTY, before.cursor);
  return { ...entry, cursor: next === NOWHERE ? known.indexOf(EMPTY) : next };
}

/** @type {(entry: Entry) => Entry} */
function withLastCard(entry) {
  const spare = [...RANKS].filter((rank) => left(entry.places, rank) !== 0);
  if (spare.length !== 1 || left(entry.places, spare[0]) !== 1) return entry;
  const filled = entry.places.indexOf(EMPTY);
  return { ...entry, places: entry.places.replace(EMPTY, spare[0]), filled };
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
