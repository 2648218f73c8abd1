"""A player's one entry on a daily, which only ever gets better. The caller holds the player."""

from datetime import datetime

from django.db.models import Exists, OuterRef, Subquery

from games.engine import Status
from games.models import Game, Player
from stats.daily import counting, pushes
from stats.daily.models import Daily, Entry, Profile


def enter_best_try(player_id: int, daily: Daily) -> None:
    """For a daily whose rankings are not final."""
    game = counting.best_ranked_try(player_id, daily)
    if not game:
        return
    result = _result_of(game)
    entry = Entry.objects.filter(player=player_id, daily=daily)
    if entry.filter(sort_key__gt=game.sort_key).update(**result):
        pushes.announce(daily.date)
    elif not entry.exists():
        visibility = Profile.of(Player(pk=player_id)).visibility
        Entry.objects.create(player_id=player_id, daily=daily, visibility=visibility, **result)
        pushes.announce(daily.date)


def _result_of(game: Game) -> dict[str, object]:
    return {
        "game": game.uuid,
        "won": game.status == Status.WON,
        "helped": game.helped,
        "moves": game.moves,
        "cleared": game.furthest,
        "undos": game.undos,
        "elapsed_ms": game.elapsed_ms,
        "ended_at": game.ended_at,
        "arrived_at": game.received_at,
        "sort_key": game.sort_key,
    }


def merge_entries(kept: Player, gone: Player, now: datetime) -> None:
    """Give `kept` the better of their two entries on each daily. What an admin hid stays hidden."""
    hidden = Entry.Visibility.HIDDEN
    entries = Entry.objects.filter(player__in=[kept, gone])
    same_daily = entries.filter(daily=OuterRef("daily"))
    entries.filter(Exists(same_daily.filter(visibility=hidden))).update(visibility=hidden)
    entries.exclude(pk=Subquery(same_daily.best_first().values("pk")[:1])).delete()
    gone.entries.update(player=kept)
    kept.entries.exclude(visibility=hidden).update(visibility=Profile.of(kept).visibility)
    # A try that did not count for one of them may do so now, beside one of the other's.
    for daily in Daily.objects.still_open(now).filter(deal__in=kept.games.values("deal")):
        enter_best_try(kept.pk, daily)
