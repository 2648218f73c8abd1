"""The socket of the rankings page."""

from dataclasses import dataclass, field
from datetime import date

from django.utils import timezone

from stats.daily import pushes, scheduling
from stats.daily.models import Daily
from stats.daily.rankings import Rankings, results_of
from stats.daily.rendering import Renderer
from stats.live.consumers import LiveConsumer, Watch


@dataclass(frozen=True)
class DayRankings:
    day: date
    renderer: Renderer = field(default_factory=Renderer, compare=False)

    @property
    def group(self) -> str:
        return pushes.group_of(self.day)

    def pages(self, readers: set[int | None]) -> dict[int | None, str]:
        """Readers are players' ids. Those with no entry all get the same page."""
        daily = Daily.objects.select_related("deal").get(date=self.day)
        results = results_of(daily.entries.filter(player__in=readers - {None}))
        plain, *own = self.renderer.render(Rankings(daily), [None, *results])
        entered = (result.player_id for result in results)
        return dict.fromkeys(readers, plain) | dict(zip(entered, own, strict=True))


class RankingsConsumer(LiveConsumer):
    def watch(self, player_id: int | None, address: dict[str, str]) -> Watch | None:
        try:
            daily = scheduling.hand_out(date.fromisoformat(address["day"]), timezone.now())
        except (ValueError, scheduling.NoDailyError):
            return None
        return DayRankings(daily.date), player_id
