"""The daily's answers to what `games.interfaces.dailies` asks."""

from datetime import date, datetime

from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest

from games import engine
from games.deals.dailies import Kind
from games.interfaces.dailies import Dailies
from games.models import Deal, Player
from stats.daily import scheduling, secrecy, zones
from stats.daily.models import Daily


class SiteDailies(Dailies):
    def hand_out(self, deal: Deal, now: datetime) -> date | None:
        daily = Daily.objects.published_on(deal, now)
        if daily and not daily.handed_out:
            # Handing out replaces a withdrawn deal, so the date may no longer be this deal's.
            daily = scheduling.hand_out(daily.date, Kind(daily.kind), now)
        if daily and daily.deal_id == deal.pk:
            return daily.date
        return None

    def is_waiting(self, request: HttpRequest, player: Player, now: datetime) -> bool:
        today = zones.today_for(request, now)
        return not player.games.filter(played=True, deal__daily__date=today).exists()

    def why_withheld(self, position: engine.Position, now: datetime) -> str | None:
        return secrecy.why_withheld(position, now)

    def with_dates(self, deals: QuerySet[Deal]) -> QuerySet[Deal]:
        handed_out = Daily.objects.filter(deal=OuterRef("pk"), handed_out=True)
        day = Subquery(handed_out.values("date"))
        return deals.annotate(published_for=day)  # type: ignore[no-redef]
