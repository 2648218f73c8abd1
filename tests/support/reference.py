"""The reference data in tests/data, made by separate implementations of the rules."""

import csv
import json
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"


def _table(name):
    return list(csv.DictReader((DATA / name).read_text().splitlines(), delimiter="\t"))


NUMBERED = {int(row["deal"]): row["cards"].split() for row in _table("numbered.tsv")}
POSITIONS = [json.loads(line) for line in (DATA / "positions.jsonl").read_text().splitlines()]
PAR = {
    (name, int(row["deal"])): int(par)
    for row in _table("par.tsv")
    for name, par in row.items()
    if name != "deal"
}
"""Par by rule set and deal number; 0 where the deal cannot be won."""
WINNABLE = {key: par > 0 for key, par in PAR.items()} | {
    (name, int(row["deal"])): won == "1"
    for row in _table("layouts.tsv")
    for name, won in row.items()
    if name != "deal"
}
WITH_PARS = list(dict.fromkeys(name for name, _ in PAR))
WITH_VERDICTS = list(dict.fromkeys(name for name, _ in WINNABLE))
"""The rule sets that there is such data for. One that is added later needs none."""
LAYOUT_POSITIONS = [json.loads(line) for line in (DATA / "layouts.jsonl").read_text().splitlines()]
