"""The queries that every move makes, as plain SQL.

The ORM spends several times as long building each one as the database does running it.
docs/performance.md has the figures, and `benchmarks.queries` measures them.
"""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db import connection

from games.models import Deal, Game, Player, locks

_PLAYER_BY_KEY = """
    SELECT games_player.* FROM games_player
    JOIN games_playerkey ON games_playerkey.player_id = games_player.id
    WHERE digest = %s
"""
_DEAL_FIELDS = ("rules", "code", "number", "verdict", "par", "level", "shelf")
"""What a move reads of its deal, in the model's order. Django fetches any other on first use."""
_GAME_WITH_DEAL = f"""
    SELECT games_game.*, {", ".join(_DEAL_FIELDS)} FROM games_game
    JOIN games_deal ON games_deal.id = games_game.deal_id
    WHERE player_id = %s AND uuid = %s
"""
_LAST_PLAYED = """
    SELECT id, uuid FROM games_game WHERE player_id = %s AND played = TRUE
    ORDER BY ended_at DESC, id DESC LIMIT 1
"""


def player_by_key(digest: str) -> Player | None:
    found = list(Player.objects.raw(_PLAYER_BY_KEY, [digest]))
    return found[0] if found else None


def game_with_deal(player: Player, game_id: UUID) -> Game | None:
    found = list(Game.objects.raw(_GAME_WITH_DEAL, [player.pk, game_id.hex]))
    if not found:
        return None
    game = found[0]
    # `raw` leaves the columns that are not the game's own on it, as attributes.
    values = [vars(game).pop(name) for name in _DEAL_FIELDS]
    game.deal = Deal.from_db(connection.alias, ["id", *_DEAL_FIELDS], [game.deal_id, *values])
    return game


def last_played(player: Player) -> UUID | None:
    found = list(Game.objects.raw(_LAST_PLAYED, [player.pk]))
    return found[0].uuid if found else None


def update_if_unchanged(game: Game, changes: Mapping[str, Any]) -> bool:
    """Lock a game's player and write to the game, in one statement.

    False if another request has changed its log, its clock or its player, or has given it up.
    """
    assignments = ", ".join(f"{name} = %s" for name in changes)
    sql = f"""
        UPDATE games_game SET {assignments}
        WHERE id = %s AND log = %s AND elapsed_ms = %s AND moved_on = %s
        AND player_id = ({locks.locking_query()})
    """
    with connection.cursor() as cursor:
        fields: list[Any] = [Game._meta.get_field(name) for name in changes]
        new = [field.get_db_prep_save(changes[field.name], cursor.db) for field in fields]
        as_read = (game.pk, game.log, game.elapsed_ms, game.moved_on, game.player_id)
        cursor.execute(sql, [*new, *as_read])
        if not cursor.rowcount:
            return False
    for name, value in changes.items():
        setattr(game, name, value)
    return True
