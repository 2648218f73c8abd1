"""How many deals of each rule set can be won, from the counts that ship with the package."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from games.deals.proportions import Share

PATH = Path(__file__).with_name("counts.tsv")


class Stretch(NamedTuple):
    """Consecutive deals, all searched to the end: those that are not winnable are proven lost."""

    rules: str
    first: int
    last: int
    winnable: int

    @property
    def size(self) -> int:
        return self.last - self.first + 1


class DamagedCountsError(ValueError):
    """A file that should hold counts cannot be read as such."""


def read(path: Path = PATH) -> list[Stretch]:
    try:
        _header, *rows = (line.split("\t") for line in path.read_bytes().decode().splitlines())
        return [Stretch(name, int(first), int(last), int(wins)) for name, first, last, wins in rows]
    except ValueError:
        raise DamagedCountsError(f"{path} is not a file of counts.") from None


def write(stretches: Iterable[Stretch], path: Path) -> None:
    """Replace a file of counts in one step, so that a reader never finds half of one."""
    text = "".join("\t".join(map(str, row)) + "\n" for row in (Stretch._fields, *stretches))
    draft = path.with_name(f"{path.name}.new")
    draft.write_bytes(text.encode())
    draft.replace(path)


def totals(stretches: Iterable[Stretch]) -> dict[str, Share]:
    shares: dict[str, Share] = {}
    for stretch in stretches:
        so_far = shares.get(stretch.rules, Share(0, 0))
        shares[stretch.rules] = so_far.plus(Share(stretch.winnable, stretch.size))
    return shares


@cache
def shipped_shares() -> Mapping[str, Share]:
    """By rule set's name. Each is of the deals from 1 to its `total`."""
    return totals(read())
