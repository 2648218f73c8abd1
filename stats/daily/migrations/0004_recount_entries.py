"""Brings release 1.0's entries into line with their games. No final rank changes."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from stats.daily import dates

ASSISTED, UNWON, SLOTS = 100_000, 200_000, 28


def _tables(apps: Any, schema_editor: Any) -> tuple[Any, Any]:
    """The entries, and the games with `helped`."""
    alias = schema_editor.connection.alias
    earlier_help = apps.get_model("games", "Help").objects.filter(
        player=OuterRef("player"), deal=OuterRef("deal"), given_at__lt=OuterRef("ended_at")
    )
    games = apps.get_model("games", "Game").objects.using(alias)
    return (
        apps.get_model("stats", "Entry").objects.using(alias),
        games.annotate(helped=Exists(earlier_help) | Q(hinted=True)),
    )


def unmark_reviewed_losses(apps: Any, schema_editor: Any) -> None:
    """A hint after the last move marked an unwon entry, whose rank does not depend on help."""
    entries, games = _tables(apps, schema_editor)
    unaided = games.filter(player=OuterRef("player"), uuid=OuterRef("game"), helped=False)
    entries.filter(Exists(unaided), won=False, assisted=True).update(assisted=False)


def count_later_tries(apps: Any, schema_editor: Any) -> None:
    """An entry proves a move on the day, so its player's tries from later days now count too."""
    entries, games = _tables(apps, schema_editor)
    original = games.filter(
        deal=OuterRef("deal"),
        uuid=OuterRef("uuid"),
        log=OuterRef("log"),
        received_at__lt=OuterRef("received_at"),
    )
    still_open = entries.filter(daily__date__gte=dates.oldest_open(timezone.now()))
    for entry in still_open.select_related("daily"):
        later = Q(played=True, local_date__gt=entry.daily.date) & ~Exists(original)
        tries = games.filter(player=entry.player_id, deal=entry.daily.deal_id)
        if found := list(tries.filter(Q(uuid=entry.game) | later)):
            _take_best(entry, found)


def _take_best(entry: Any, tries: list[Any]) -> None:
    def cleared(game: Any) -> int:
        return int(entry.cleared if game.uuid == entry.game else game.cleared)

    best = min(tries, key=lambda game: (-cleared(game), game.ended_at))
    entry.cleared = cleared(best)
    entry.game = best.uuid
    entry.won = best.status == "won"
    entry.assisted = best.helped
    entry.arrived_at = best.received_at
    for name in ("moves", "undos", "elapsed_ms", "ended_at"):
        setattr(entry, name, getattr(best, name))
    if entry.won:
        entry.score = entry.moves + (ASSISTED if entry.assisted else 0)
    else:
        entry.score = UNWON + SLOTS - entry.cleared
    entry.save()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_require_ended_on"),
        ("stats", "0003_vacancy"),
    ]

    operations = [
        migrations.RunPython(unmark_reviewed_losses, migrations.RunPython.noop),
        migrations.RunPython(count_later_tries, migrations.RunPython.noop),
    ]
