"""Revoked keys are listed in a file too, so that restoring an older database undoes none of them.

Each line is `erased` or `unlinked`, the time, the player, and the key's hash. A player is named
by when they were made, since a restored database gives their id to somebody else.
"""

import os
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from games.models import PlayerKey

_DIGEST_LENGTH = 64
_UNKNOWN_PLAYER = "-"


class Revocation(NamedTuple):
    erased: bool
    """Its player went too. An unlinked key leaves its player to the other devices."""
    when: datetime
    player: str
    digest: str


def revoke(keys: QuerySet[PlayerKey], now: datetime, *, erased: bool) -> None:
    revoked = [
        Revocation(erased, now, made.isoformat(), digest)
        for made, digest in keys.values_list("player__created_at", "digest")
    ]
    keys.update(player=None, revoked_at=now)
    # Not sooner, or an erasure that had failed would be carried out at some later start.
    transaction.on_commit(lambda: _append(revoked), robust=True)


def undone() -> list[Revocation]:
    """Those in the file that the database has lost. The file learns any that it lacks."""
    listed = {each.digest: each for each in _read()}
    stored = dict(PlayerKey.objects.filter(player=None).values_list("digest", "revoked_at"))
    _append(
        Revocation(False, when, _UNKNOWN_PLAYER, digest)
        for digest, when in stored.items()
        if when and digest not in listed
    )
    # An old backup may know an erased player only by a key that was unlinked in between.
    erased = {each.player for each in listed.values() if each.erased}
    return [
        each._replace(erased=each.player in erased)
        for each in listed.values()
        if each.digest not in stored
    ]


def _file() -> Path:
    return Path(settings.DATA_DIR, "revoked-keys")


def _append(revoked: Iterable[Revocation]) -> None:
    # Each entry opens its own line, so one that a full disk has cut short spoils no other.
    text = "".join(
        f"\n{'erased' if erased else 'unlinked'} {when.isoformat()} {player} {digest}"
        for erased, when, player, digest in revoked
    )
    with _file().open("a", encoding="ascii") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


def _read() -> list[Revocation]:
    if not _file().exists():
        return []
    lines = _file().read_text(encoding="ascii", errors="replace").splitlines()
    whole = (fields for fields in map(str.split, lines) if len(fields) == 4)
    return [
        Revocation(kind == "erased", datetime.fromisoformat(when), player, digest)
        for kind, when, player, digest in whole
        if len(digest) == _DIGEST_LENGTH
    ]
