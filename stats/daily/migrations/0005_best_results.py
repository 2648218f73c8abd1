"""An entry was a player's first win, and is now their best. Final rankings stay as they are."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from stats.daily import dates

ASSISTED = 100_000


def enter_best_wins(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    earlier_help = apps.get_model("games", "Help").objects.filter(
        player=OuterRef("player"), deal=OuterRef("deal"), given_at__lt=OuterRef("ended_at")
    )
    games = apps.get_model("games", "Game").objects.using(alias)
    original = games.filter(
        deal=OuterRef("deal"),
        uuid=OuterRef("uuid"),
        log=OuterRef("log"),
        started_at=OuterRef("started_at"),
        received_at__lt=OuterRef("received_at"),
    )
    wins = games.filter(~Exists(original), status="won").annotate(
        helped=Exists(earlier_help) | Q(hinted=True)
    )
    entries = apps.get_model("stats", "Entry").objects.using(alias).select_related("daily")
    for entry in entries.filter(won=True, daily__date__gte=dates.oldest_open(timezone.now())):
        daily = entry.daily
        tries = wins.filter(player=entry.player_id, deal=daily.deal_id, local_date__gte=daily.date)
        best = tries.order_by("helped", "moves", "ended_at", "received_at").first()
        if best and (best.helped, best.moves) < (entry.assisted, entry.moves):
            entry.game, entry.assisted, entry.arrived_at = best.uuid, best.helped, best.received_at
            for name in ("moves", "undos", "elapsed_ms", "ended_at"):
                setattr(entry, name, getattr(best, name))
            entry.score = best.moves + (ASSISTED if best.helped else 0)
            entry.save()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_find_scores"),
        ("stats", "0004_recount_entries"),
    ]

    operations = [migrations.RunPython(enter_best_wins, migrations.RunPython.noop)]
