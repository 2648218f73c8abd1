"""A measured share, with its uncertainty."""

from typing import NamedTuple

from games.solver import wilson
from games.text.rounding import percentage


class Share(NamedTuple):
    wins: int
    total: int
    unknown: int = 0
    """Could be either, so they widen the interval upwards."""

    @property
    def losses(self) -> int:
        return self.total - self.wins - self.unknown

    @property
    def rate(self) -> float:
        return self.wins / self.total if self.total else 0.0

    @property
    def low(self) -> float:
        return wilson(self.wins, self.total)[0]

    @property
    def high(self) -> float:
        return wilson(self.wins + self.unknown, self.total)[1]

    def plus(self, other: "Share") -> "Share":
        """The share of both samples together, which must have nothing in common."""
        return Share(self.wins + other.wins, self.total + other.total, self.unknown + other.unknown)

    def __str__(self) -> str:
        interval = f"{percentage(self.low)} to {percentage(self.high)}"
        return f"{percentage(self.rate)} (95% interval {interval})"
