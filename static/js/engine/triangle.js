/** The shape of the triangle. Its 28 slots are numbered from the apex, row by row. */

export const ROWS = 7;

export const PLACES = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: row + 1 }, (_, column) => ({ row, column })),
).flat();

export const SLOTS = PLACES.length;

/** For each slot, the two slots of the next row that overlap it. */
export const COVERING = PLACES.map(({ row }, slot) =>
  row < ROWS - 1 ? [slot + row + 1, slot + row + 2] : [],
);
