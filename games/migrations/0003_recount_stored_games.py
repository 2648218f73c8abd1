"""Works out, from what release 1.0 stored, when each game was given up and each deal had help."""

from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef, Q

BATCH = 1000


def date_the_last_moves(apps: Any, schema_editor: Any) -> None:
    """No time zone was stored. UTC is taken for it, unless the game's first day rules that out."""
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    games.update(ended_on=F("local_date"))
    longer = games.exclude(ended_at__date=F("started_at__date"))
    changed = list(longer.only("started_at", "ended_at", "local_date"))
    for game in changed:
        if game.started_at.date() == game.local_date:
            game.ended_on = game.ended_at.date()
        else:
            game.ended_on = game.local_date + timedelta((game.ended_at - game.started_at).days)
    games.bulk_update(changed, ["ended_on"], batch_size=BATCH)


def date_the_losses(apps: Any, schema_editor: Any) -> None:
    """A game that was left is given up if a move was then made in one that could have replaced it.

    That is a game under the same rules or, after a daily, under any. In a family only the last
    game can have been given up: the others were left for a retry.
    """
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    own = games.filter(player=OuterRef("player"), played=True)
    family = own.filter(family=OuterRef("family"))
    later = own.filter(ended_at__gte=OuterRef("ended_at")).exclude(family=OuterRef("family"))
    replaced = Exists(later.filter(deal__rules=OuterRef("deal__rules"))) | (
        Q(deal__shelf="daily") & Exists(later)
    )
    carried_on = Exists(family.filter(Q(status="won") | Q(ended_at__gt=OuterRef("ended_at"))))
    given_up = games.filter(replaced, moved_on=True, played=True).exclude(carried_on)
    given_up.update(given_up_at=F("ended_at"))
    games.filter(moved_on=True, given_up_at=None).update(moved_on=False)


def date_the_help(apps: Any, schema_editor: Any) -> None:
    """Help is dated as late as it can have been, so that it marks no game played before it."""
    alias = schema_editor.connection.alias
    games = apps.get_model("games", "Game").objects.using(alias)
    help_model = apps.get_model("games", "Help")
    followed: dict[tuple[int, int], Any] = {}
    looked_back: dict[tuple[int, int], Any] = {}
    only_looked_back = []
    rows = games.filter(hinted=True).values_list(
        "pk", "player", "deal", "log", "ended_at", "received_at"
    )
    for pk, player, deal, log, ended_at, received_at in rows.iterator():
        actions = log.split()
        if set(actions[actions.index("hint") :]) != {"hint"}:
            followed[player, deal] = min(ended_at, followed.get((player, deal), ended_at))
        else:
            # A review could move `ended_at`, so only the last one is sure to be after them all.
            looked_back[player, deal] = max(
                ended_at, received_at, looked_back.get((player, deal), ended_at)
            )
            only_looked_back.append(pk)
    first = looked_back | {key: min(at, looked_back.get(key, at)) for key, at in followed.items()}
    help_model.objects.using(alias).bulk_create(
        (
            help_model(player_id=player, deal_id=deal, given_at=at)
            for (player, deal), at in first.items()
        ),
        batch_size=BATCH,
    )
    for start in range(0, len(only_looked_back), BATCH):
        games.filter(pk__in=only_looked_back[start : start + BATCH]).update(hinted=False)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_help_and_giving_up"),
    ]

    operations = [
        migrations.RunPython(date_the_last_moves),
        migrations.RunPython(date_the_losses),
        migrations.RunPython(date_the_help),
    ]
