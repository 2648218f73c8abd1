"""Which automatic copies go. Call these inside `folder.in_turn()`."""

import shutil
from datetime import datetime, timedelta

from kingtut.server import inspection
from kingtut.server.backups import copying, folder
from kingtut.server.backups.folder import Copy, Kind

DAILIES_KEPT = 7
GREATEST_AGE = timedelta(days=30)
"""A player who has been erased is still in the copies from before, so none may stay for good."""
SETTLED = timedelta(days=1)
DISK_SHARE = 0.1


def rotate(now: datetime) -> None:
    automatic = [copy for copy in folder.copies() if copy.kind is not Kind.MANUAL]
    dailies = [copy for copy in automatic if copy.kind is Kind.DAILY]
    old = [copy for copy in automatic if now - copy.made > GREATEST_AGE]
    # After a month switched off, or with a wrong clock, today's copy must not be the only one.
    if not any(SETTLED < now - copy.made <= GREATEST_AGE for copy in dailies):
        old = []
    for copy in _spare({*old, *dailies[DAILIES_KEPT:]}):
        copy.delete()
    used = sum(copy.size for copy in folder.copies() if copy.kind is not Kind.MANUAL)
    excess = used - int(DISK_SHARE * shutil.disk_usage(folder.path()).total)
    for copy in _oldest_dailies(excess):
        copy.delete()


def make_room() -> None:
    """For one more backup. If deleting dailies would not be enough, they all stay."""
    lacking = copying.room_lacking(folder.path())
    dailies = _oldest_dailies(lacking)
    if sum(copy.size for copy in dailies) >= lacking:
        for copy in dailies:
            copy.delete()


def delete_drafts() -> None:
    """Those of a process that was stopped while it copied."""
    for draft in folder.path().glob(f"{copying.DRAFT_PREFIX}*"):
        shutil.rmtree(draft, ignore_errors=True)


def _oldest_dailies(size: int) -> list[Copy]:
    """Enough of those that can be spared to free `size` bytes, or else all of them."""
    if size <= 0:
        return []
    chosen: list[Copy] = []
    for copy in _spare({copy for copy in folder.copies() if copy.kind is Kind.DAILY}):
        if sum(each.size for each in chosen) < size:
            chosen.append(copy)
    return chosen


def _spare(unwanted: set[Copy]) -> list[Copy]:
    """All but the best copy of each site, the oldest first.

    If the database is ever lost and a new one begun, its backups must not push out the old one's.
    """
    best = {_best_of(site) for site in {copy.site for copy in unwanted} if site}
    return sorted(unwanted - best, key=lambda copy: copy.made)


def _best_of(site: str) -> Copy | None:
    """The newest that is still sound. What a restore replaced was not wanted, so it comes last."""
    copies = sorted(folder.copies(), key=lambda copy: copy.kind is Kind.REPLACED)
    sound = (copy for copy in copies if copy.site == site and not inspection.damage(copy.file))
    return next(sound, None)
