"""The shape of the triangle. Its 28 slots are numbered from the apex, row by row."""

ROWS = 7
PLACES = tuple((row, column) for row in range(ROWS) for column in range(row + 1))
SLOTS = len(PLACES)

COVERING: tuple[tuple[int, ...], ...] = tuple(
    (slot + row + 1, slot + row + 2) if row < ROWS - 1 else ()
    for slot, (row, _) in enumerate(PLACES)
)
"""For each slot, the two slots of the next row that overlap it."""
