"""Where a player's stars let them go. The twin of `static/js/game/route.js`."""

from collections.abc import Mapping

from games.journey import chambers
from games.journey.chambers import Chamber

AHEAD = 2
"""How many chambers are open beyond the furthest that has been cleared."""


class Route:
    def __init__(self, stars: Mapping[str, int]) -> None:
        self._stars = stars
        self._order = list(chambers.shipped().values())
        cleared = (at for at, chamber in enumerate(self._order, start=1) if self.stars_in(chamber))
        self._reached = max(cleared, default=0)

    @property
    def total(self) -> int:
        return sum(self._stars.values())

    @property
    def current(self) -> Chamber | None:
        """Where to go on. None once every chamber is cleared."""
        return next(iter(self._uncleared(self._reached)), None)

    def stars_in(self, chamber: Chamber) -> int:
        return self._stars.get(chamber.id, 0)

    def is_open(self, chamber: Chamber) -> bool:
        return chamber.is_last or self._order.index(chamber) < self._reached + AHEAD

    def after(self, chamber: Chamber) -> Chamber | None:
        """Where Next leads."""
        ahead = self._uncleared(self._order.index(chamber))
        return next((each for each in ahead if each != chamber), None)

    def has_finished(self, tomb: int) -> bool:
        return all(map(self.stars_in, chambers.in_tomb(tomb)))

    def _uncleared(self, start: int) -> list[Chamber]:
        """Those near at hand, from that place on and then round from the beginning."""
        near = self._order[: self._reached + AHEAD]
        return [each for each in near[start:] + near[:start] if not self.stars_in(each)]
