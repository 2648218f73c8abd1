"""What is in `backups/`. The files are the only record, so a host may move or delete any."""

import re
from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from kingtut.server import inspection, occupancy

_DATE = "%Y%m%d-%H%M%S-%f"


class Kind(Enum):
    """Why a copy was made. The value begins its name."""

    MANUAL = ""
    DAILY = "daily-"
    UPGRADE = "before-upgrade-"
    REPLACED = "replaced-"


_NAME = re.compile(rf"({'|'.join(kind.value for kind in Kind)})kingtut-(\d{{8}}-\d{{6}}-\d{{6}})")


class Copy(NamedTuple):
    file: Path
    kind: Kind
    made: datetime
    size: int

    @property
    def site(self) -> str | None:
        return inspection.site_of(self.file)

    def delete(self) -> None:
        for part in inspection.parts(self.file):
            part.unlink(missing_ok=True)


def path() -> Path:
    return Path(settings.DATA_DIR, "backups")


def ensure() -> Path:
    path().mkdir(exist_ok=True)
    return path()


def name_for(kind: Kind, now: datetime) -> str:
    return f"{kind.value}kingtut-{now:{_DATE}}.sqlite3"


def copies() -> list[Copy]:
    """The newest first. A file under any name but ours is the host's own."""
    found = []
    for file in path().glob("*.sqlite3"):
        with suppress(OSError):  # It has just been deleted, or is a broken link.
            found.append(_describe(file))
    return sorted(found, key=lambda copy: copy.made, reverse=True)


def _describe(file: Path) -> Copy:
    status = file.stat()
    kind, made = Kind.MANUAL, datetime.fromtimestamp(status.st_mtime, UTC)
    if name := _NAME.fullmatch(file.stem):
        with suppress(ValueError):
            # Copying the folder to another machine can make an old file look new.
            made = min(made, datetime.strptime(name[2], _DATE).replace(tzinfo=UTC))
            kind = Kind(name[1])
    return Copy(file, kind, made, status.st_size)


def in_turn() -> AbstractContextManager[None]:
    """Hold this to add to the folder or delete from it. It waits for any other process."""
    return occupancy.in_turn(path())
