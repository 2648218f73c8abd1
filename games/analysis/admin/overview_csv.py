"""Every figure of the admin's overview as a row of a spreadsheet."""

from collections.abc import Iterator
from typing import NamedTuple

from games.analysis.admin.overview import Band, pool_sample, predictions, shares, surveyed
from games.deals.proportions import Share
from games.engine import Rules


class Row(NamedTuple):
    rules: str
    measure: str
    group: str = ""
    count: int | None = None  # type: ignore[assignment]
    out_of: int | None = None
    share: float | None = None
    low: float | None = None
    high: float | None = None


def rows() -> Iterator[tuple[object, ...]]:
    """The heading first."""
    yield Row._fields
    for rules, share, _added in shares():
        yield _share_row(rules, "winnable", "", share)
        for source, deals in (("surveyed", surveyed(rules)), ("pool", pool_sample(rules))):
            yield from _band_rows(rules, f"{source} par", deals.par_bands)
            yield from _band_rows(rules, f"{source} level", deals.level_bands)
        for level, careless, won in predictions(rules):
            yield Row(rules.name, "careless wins", level, share=round(careless, 4))
            yield _share_row(rules, "players win", level, won)


def _band_rows(rules: Rules, measure: str, bands: list[Band]) -> Iterator[Row]:
    total = sum(band.deals for band in bands)
    for band in bands:
        yield Row(rules.name, measure, band.name, band.deals, total, round(band.share, 4))


def _share_row(rules: Rules, measure: str, group: str, share: Share) -> Row:
    return Row(
        rules.name,
        measure,
        group,
        count=share.wins,
        out_of=share.total,
        share=round(share.rate, 4),
        low=round(share.low, 4),
        high=round(share.high, 4),
    )
