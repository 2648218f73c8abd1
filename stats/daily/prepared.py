"""The two queries that a move on the daily adds, as plain SQL like `games.models.prepared`.

Every row is found by an index, so neither grows with the player's tries or with the rankings.
"""

from typing import NamedTuple

from django.db import connection

from games.models import Game, prepared
from stats.daily.models import Daily, Entry

_AROUND_A_GAME = """
    SELECT stats_entry.*, stats_daily.id AS day_id, stats_daily.date,
        EXISTS (
            SELECT 1 FROM games_game
            WHERE player_id = %(player)s AND deal_id = %(deal)s
                AND local_date = stats_daily.date AND played = TRUE AND id <> %(game)s
        ) AS begun_by_another,
        EXISTS (
            SELECT 1 FROM games_game
            WHERE uuid = %(uuid)s AND started_at = %(started_at)s AND id <> %(game)s
        ) AS shared
    FROM stats_daily
    LEFT JOIN stats_entry
        ON stats_entry.player_id = %(player)s AND stats_entry.daily_id = stats_daily.id
    WHERE stats_daily.deal_id = %(deal)s
"""
_RESULT = [
    field.name
    for field in Entry._meta.concrete_fields
    if field.name not in ("id", "daily", "player", "visibility")
]


class Try(NamedTuple):
    """A game on a daily, and what the other rows say of it."""

    game: Game
    daily: Daily
    entry: Entry | None
    """The player's, which may be for another game."""
    helped: bool
    entry_helped: bool
    """Help is known from before the last move of the entry's game."""
    begun_by_another: bool
    """Another of the player's tries was begun on the daily's own date."""
    shared: bool
    """Another player has a game with this id and start, so one may be a copy."""


def try_of(game: Game) -> Try | None:
    """None if the game's deal has no date."""
    as_stored = connection.ops.adapt_datetimefield_value
    values = {
        "game": game.pk,
        "uuid": game.uuid.hex,
        "player": game.player_id,
        "deal": game.deal_id,
        "started_at": as_stored(game.started_at),
        "ended_at": as_stored(game.ended_at),
    }
    found = list(Entry.objects.raw(_AROUND_A_GAME, values))
    if not found:
        return None
    # `raw` leaves the columns that are not the entry's own on it, as attributes.
    entry, other = found[0], vars(found[0])
    daily = [other["day_id"], other["date"], game.deal_id]
    return Try(
        game,
        Daily.from_db(connection.alias, ["id", "date", "deal_id"], daily),
        entry if entry.pk else None,
        helped=game.helped,
        entry_helped=False,
        begun_by_another=bool(other["begun_by_another"]),
        shared=bool(other["shared"]),
    )


def update_result(stored: Entry, new: Entry) -> None:
    """Write the figures that differ. Who may see the entry is not among them."""
    changes = {
        name: getattr(new, name) for name in _RESULT if getattr(new, name) != getattr(stored, name)
    }
    if changes:
        prepared.update(stored, changes)
