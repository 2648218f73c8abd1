"""Writes into each game what release 1.1 worked out from the table of help and from its deal."""

import uuid
from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef, Subquery

BATCH = 1000


def write_help_into_games(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    games = apps.get_model("games", "Game").objects.using(alias)
    help_had = apps.get_model("games", "Help").objects.using(alias)
    on_its_deal = help_had.filter(player=OuterRef("player"), deal=OuterRef("deal"))
    games.filter(Exists(on_its_deal)).update(helped_at=Subquery(on_its_deal.values("given_at")))
    games.filter(played=True, helped_at__lt=F("ended_at")).update(helped=True)

    # Help on a deal where the player has no game needs one with no moves, to tell of it.
    told = games.filter(player=OuterRef("player"), deal=OuterRef("deal"))
    untold = [_unplayed(games.model, each) for each in help_had.exclude(Exists(told))]
    games.bulk_create(untold, batch_size=BATCH)


def _unplayed(game_model: Any, help_had: Any) -> Any:
    name, at = uuid.uuid4(), help_had.given_at
    return game_model(
        player_id=help_had.player_id,
        deal_id=help_had.deal_id,
        status="playing",
        played=False,
        helped=False,
        **dict.fromkeys(("uuid", "family"), name),
        **dict.fromkeys(("moves", "cleared", "undos", "elapsed_ms"), 0),
        **dict.fromkeys(("helped_at", "started_at", "ended_at", "received_at"), at),
        **dict.fromkeys(("local_date", "ended_on"), at.date()),
    )


def set_dailies_beside(apps: Any, schema_editor: Any) -> None:
    """Nothing says which other games came from a link, so they stay the player's own."""
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    games.filter(deal__shelf="daily").update(beside=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_a_games_own_record"),
    ]

    operations = [
        migrations.RunPython(write_help_into_games),
        migrations.RunPython(set_dailies_beside),
    ]
