"""The deals that ship with the package, each proven winnable, with its par and level."""

from __future__ import annotations

import gzip
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

PATH = Path(__file__).with_name("deals.tsv.gz")

WELCOMING = 0.5
"""The least careless win rate of a deal for someone's first visit."""


class ProvenDeal(NamedTuple):
    rules: str
    number: int
    par: int
    """0 under rules that have none."""
    level: str
    careless: float
    daily: bool
    """Kept for the dailies, and so never part of the pool."""
    traps: float = 0.0
    """Measured only for the pool's hard deals."""
    grade: int = 0
    """Only the pool's deals have one."""


def proven_deals(path: Path = PATH) -> Iterator[ProvenDeal]:
    """The whole catalogue: each rule set's pool, then the dailies, by deal number."""
    _header, *rows = gzip.decompress(path.read_bytes()).decode().splitlines()
    for row in rows:
        rules, number, par, level, careless, daily, traps, grade = row.split("\t")
        yield ProvenDeal(
            rules,
            int(number),
            int(par),
            level,
            float(careless),
            daily == "True",
            float(traps),
            int(grade),
        )


def write(rows: Iterable[ProvenDeal], path: Path) -> None:
    """Replace a catalogue in one step, so that a reader never finds half of one."""
    text = "".join("\t".join(map(str, row)) + "\n" for row in (ProvenDeal._fields, *rows))
    draft = path.with_name(f"{path.name}.new")
    draft.write_bytes(gzip.compress(text.encode(), mtime=0))
    draft.replace(path)
