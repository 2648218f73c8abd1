"""Fills a database far faster than playing would. Django must be set up first."""

import random
import uuid
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from games.engine import RULE_SETS
from games.models import Deal, Game, Player
from games.models.games import HELPED, NOTHING_CLEARED
from stats.daily.models import Daily, Entry, Profile

ON_ANY_DEAL = "draw undo " * 25 + "draw"
"""A legal log of the usual length, for the pages that replay a made-up game."""


def add_entries(daily: Daily, count: int, chance: random.Random) -> None:
    now = timezone.now()
    entries = []
    players = Player.objects.bulk_create(Player() for _ in range(count))
    for player in players:
        won = chance.random() < 0.6
        entry = Entry(daily=daily, player=player, game=uuid.uuid4(), ended_at=now, arrived_at=now)
        entry.won = won
        entry.helped = chance.random() < 0.3
        entry.moves = (daily.deal.par or 0) + int(chance.gammavariate(3, 5))
        entry.cleared = 28 if won else chance.randrange(28)
        entry.undos = chance.randrange(20)
        entry.elapsed_ms = chance.randrange(60_000, 900_000)
        winning_key = entry.moves + HELPED * entry.helped
        entry.sort_key = winning_key if won else NOTHING_CLEARED - entry.cleared
        entries.append(entry)
    Entry.objects.bulk_create(entries)
    Profile.objects.bulk_create(Profile(player=each, nickname=str(each)) for each in players[::10])


def add_tries(game_ids: list[str], count: int) -> None:
    """So many more games like each of these, played a second apart before it."""
    for row in Game.objects.filter(uuid__in=game_ids).values():
        games = []
        for number in range(1, count + 1):
            id, moment = uuid.uuid4(), row["started_at"] - timedelta(seconds=number)
            own = {"id": None, "uuid": id, "family": id, "started_at": moment, "ended_at": moment}
            games.append(Game(**row | own))
        Game.objects.bulk_create(games)


def settle() -> None:
    """Autovacuum would have done this, had the rows come at a real day's pace."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def add_history(game_id: str, count: int, *, on_one_deal: bool) -> None:
    """Bring this won game's player up to `count` games, half of them lost, in the last few days.

    On one deal, every other game is a retry in one long family. Otherwise they are spread over the
    pool, with one in ten on a past daily.
    """
    first = Game.objects.filter(uuid=game_id).values().get()
    # The made-up logs and figures need a stock, and a pyramid to clear.
    usual = Deal.objects.filter(
        rules__in=[name for name, rules in RULE_SETS.items() if rules.is_usual]
    )
    deals = list(usual.pool().values_list("pk", flat=True))
    dailies = list(usual.filter(daily__handed_out=True).values_list("pk", flat=True))
    games, chance = [], random.Random(count)
    for number in range(Game.objects.filter(player=first["player_id"]).count(), count):
        id, moment = uuid.uuid4(), first["started_at"] - timedelta(minutes=2, seconds=5 * number)
        game = Game(**first | {"id": None, "uuid": id, "family": id})
        game.started_at = game.ended_at = moment
        if not on_one_deal:
            choice = deals if number % 10 else dailies
            game.deal_id, game.log = chance.choice(choice), ON_ANY_DEAL
        elif number % 2:
            game.parent = game.family = first["uuid"]
        if number % 4 > 1:
            game.log, game.status, game.moves = ON_ANY_DEAL, "playing", 1
            game.cleared = game.furthest = game.score = 0
            game.moved_on, game.given_up_at = True, moment
        games.append(game)
    Game.objects.bulk_create(games, batch_size=500)


def copy_history(game_id: str, to_game_id: str) -> None:
    """Give one game's player all the games of another's, as an import would."""
    giver, taker = (Game.objects.get(uuid=each).player for each in (game_id, to_game_id))
    copies = [Game(**row | {"id": None, "player_id": taker.pk}) for row in giver.games.values()]
    Game.objects.bulk_create(copies, batch_size=500)
