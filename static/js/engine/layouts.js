/** Where a deal's first cards are laid. The twin of `games/engine/layouts.py`. */

import { PACK } from "./cards.js";

/**
 * @typedef {object} Slot The place of one card.
 * @property {"columns" | "rows"} area
 * @property {number} row From 0, at the top of its area.
 * @property {number} column From 0, at the left of its row.
 * @property {number} across How far it lies to the right of its row's middle, in half cards.
 * @property {number[]} covers The one or two slots that lie on it, if any do. They come after it.
 */
/** @typedef {ReturnType<typeof layoutOf>} Layout */

const COLUMN_ROWS = [8, 8, 8];

/**
 * @param {readonly number[]} rows How many cards each has, from the top.
 * @param {boolean} hasColumns Whether eight columns of three are dealt before those.
 */
export function layoutOf(rows, hasColumns) {
  const columns = hasColumns ? slotsOf("columns", COLUMN_ROWS, 0) : [];
  const slots = [...columns, ...slotsOf("rows", rows, columns.length)];
  return { rows, slots, size: slots.length, stockSize: PACK.length - slots.length };
}

/**
 * @param {Slot["area"]} area
 * @param {readonly number[]} lengths
 * @param {number} first
 * @returns {Slot[]}
 */
function slotsOf(area, lengths, first) {
  const places = lengths.flatMap((length, row) =>
    Array.from({ length }, (_, column) => ({ row, column, across: 2 * column - (length - 1) })),
  );
  return places.map((place) => {
    const covers = places.flatMap(({ row, across }, at) =>
      row === place.row + 1 && Math.abs(across - place.across) <= 1 ? first + at : [],
    );
    return { area, ...place, covers };
  });
}
