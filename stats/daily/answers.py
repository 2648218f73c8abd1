"""The daily's answers to what `games.dailies` asks."""

from datetime import date, datetime
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.template.loader import render_to_string

from games import engine
from games.dailies import Dailies
from games.models import Deal, Game, Player
from stats.daily import copies, counting, scheduling, secrecy, zones
from stats.daily.models import Daily
from stats.daily.rankings import Rankings
from stats.daily.streaks import streak_of


class SiteDailies(Dailies):
    def hand_out(self, deal: Deal, now: datetime) -> date | None:
        daily = _published_on(deal, now)
        if daily and not daily.handed_out:
            # Handing out replaces a withdrawn deal, so the date may no longer be this deal's.
            daily = scheduling.hand_out(daily.date, now)
        if daily and daily.deal_id == deal.pk:
            return daily.date
        return None

    def standing(self, request: HttpRequest, game: Game, now: datetime) -> str | None:
        daily = _published_on(game.deal, now)
        if not daily:
            return None
        entry = daily.entries.filter(player=game.player_id, won=True).first()
        context: dict[str, Any] = {"daily": daily, "game": game}
        if entry:
            context["entry"] = entry
            context["mine"] = Rankings(daily).standing(entry.score, entry.visibility)
            context["streak"] = streak_of(game.player, zones.today_for(request, now))
        else:
            begun = counting.dates_begun(game.player, daily)
            context["prospect"] = counting.prospect(daily.date, game.local_date, begun, now)
            context["is_copy"] = copies.is_copy(game.player_id, game.uuid, daily)
        return render_to_string("stats/daily/panel.html", context)

    def is_waiting(self, request: HttpRequest, player: Player, now: datetime) -> bool:
        today = zones.today_for(request, now)
        return not player.games.filter(played=True, deal__daily__date=today).exists()

    def why_withheld(self, rules: engine.Rules, deal: engine.Deal, now: datetime) -> str | None:
        return secrecy.why_withheld(rules, deal, now)

    def with_dates(self, deals: QuerySet[Deal]) -> QuerySet[Deal]:
        handed_out = Daily.objects.filter(deal=OuterRef("pk"), handed_out=True)
        day = Subquery(handed_out.values("date"))
        return deals.annotate(published_for=day)  # type: ignore[no-redef]


def _published_on(deal: Deal, now: datetime) -> Daily | None:
    if deal.shelf != Deal.Shelf.DAILY:
        return None
    return Daily.objects.published(now).select_related("deal").filter(deal=deal).first()
