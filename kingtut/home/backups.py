"""The files in `backups/`, as the home page lists them."""

from pathlib import Path
from typing import NamedTuple

from django.db import connection

from kingtut.server.backups import folder, rotation
from kingtut.server.backups.folder import Copy, Kind

MOST_SHOWN = 12
_TITLES = {
    Kind.MANUAL: "Your own",
    Kind.DAILY: "Daily",
    Kind.UPGRADE: "Before an upgrade",
    Kind.REPLACED: "Replaced by a restore",
}


class Listing(NamedTuple):
    folder: Path
    newest: list[tuple[str, Copy]]
    total: int
    size: int
    rotated: bool
    dailies_kept: int = rotation.DAILIES_KEPT
    days_kept: int = rotation.GREATEST_AGE.days


def listing() -> Listing | None:
    if not (copies := folder.copies()):
        return None
    newest = [(_TITLES[copy.kind], copy) for copy in copies[:MOST_SHOWN]]
    size = sum(copy.size for copy in copies)
    return Listing(folder.path(), newest, len(copies), size, rotated=connection.vendor == "sqlite")
