"""The one order in which locks are taken, so that no two transactions wait for each other.

1. The site's lock, if the transaction may come to hold more than one player.
2. A player's row.
3. Whatever belongs to that player: games, keys, entries, and so on.

So only one transaction at a time ever waits for a player while it holds another. On SQLite any
transaction locks the whole database, and all that is left to do is to see who is still there.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from time import monotonic, sleep

from django.db import OperationalError, connection, transaction
from django.utils.translation import gettext as _

from games.web.errors import Refused

_SITE_LOCK = 0x6C696E6B  # "link"
_BRIEF_WAIT_MS = 100


class PlayerGoneError(Refused):
    """The player was merged or erased while the request ran. A retry finds out which."""

    def __init__(self) -> None:
        message = _("Your games were being linked or erased just then. Try again.")
        super().__init__(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=1)


@contextmanager
def one_player(player_id: int) -> Iterator[None]:
    """A transaction that holds a player. Raises `PlayerGoneError`."""
    with transaction.atomic():
        if not lock(player_id):
            raise PlayerGoneError
        yield


@contextmanager
def several_players() -> Iterator[None]:
    """A transaction that may lock any players, in any order. Only this kind may delete one."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_SITE_LOCK])
        yield


@contextmanager
def taking_turns() -> Iterator[None]:
    """One transaction of a long job.

    SQLite's writers poll for its lock and form no queue, so it is left free half the time.
    """
    with transaction.atomic():
        began = monotonic()
        yield
    if connection.vendor == "sqlite":
        sleep(monotonic() - began)


@contextmanager
def if_convenient() -> Iterator[None]:
    """For a write that can as well be made next time, so that a page opens while none can be."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {_BRIEF_WAIT_MS}")
        try:
            with suppress(OperationalError):
                yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")


def lock(player_id: int) -> bool:
    """Hold a player until the transaction ends. False if they are gone."""
    with connection.cursor() as cursor:
        cursor.execute(locking_query(), [player_id])
        return cursor.fetchone() is not None


def locking_query() -> str:
    """SQL that takes a player's id, locks the row and gives the id back."""
    suffix = " FOR UPDATE" if connection.features.has_select_for_update else ""
    return f"SELECT id FROM games_player WHERE id = %s{suffix}"
