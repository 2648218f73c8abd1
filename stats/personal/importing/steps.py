"""Takes a large import on by one batch. Every batch is checked before any is stored.

Each write holds only if the import still stands where it was read. So a step may be cut short, run
again or run twice at once, and no game is counted twice.
"""

from typing import Any

from django.db import transaction
from django.utils import timezone

from games.models import Player, locks
from stats.personal import profiles
from stats.personal.importing import merging
from stats.personal.importing.merging import Change
from stats.personal.importing.old_exports import Recount, Summary
from stats.personal.importing.reading import DamagedFileError
from stats.personal.models import Import, ImportBatch
from stats.personal.models.imports import pack, unpack


def take_step(job: Import) -> None:
    try:
        if job.stage == Import.Stage.STORING:
            _store_batch(job)
        elif job.checked < job.total:
            _check_batch(job)
        else:
            _recount(job)
            _begin_storing(job)
    except _OvertakenError:
        return


class _OvertakenError(Exception):
    """Another worker, a link, an erasure or the player's Stop got there first."""


def _check_batch(job: Import) -> None:
    batch = _batch_holding(job, job.checked)
    try:
        summaries = merging.check(unpack(batch.games), job.created_at)
    except DamagedFileError as error:
        _end(job, stage=Import.Stage.REFUSED, note=str(error))
        return
    job.batches.filter(pk=batch.pk).update(summaries=pack(summaries))
    _advance(job, checked=job.checked + len(summaries))


def _recount(job: Import) -> None:
    rows = job.batches.order_by("first").values_list("pk", "summaries")
    summaries = {pk: [Summary(*each) for each in unpack(found)] for pk, found in rows if found}
    recount = Recount([each for found in summaries.values() for each in found])
    for pk, packed in job.batches.values_list("pk", "games"):
        games = [(place, fields) for place, fields in unpack(packed)]
        if (corrected := merging.corrected(games, summaries[pk], recount)) != games:
            job.batches.filter(pk=pk).update(games=pack(corrected))


@transaction.atomic
def _begin_storing(job: Import) -> None:
    # First, so that no result of someone who stays off the board is ever shown on it.
    said = profiles.adopt(_locked_player(job), **unpack(job.profile))
    _advance(job, stage=Import.Stage.STORING, note=" ".join(said))


def _store_batch(job: Import) -> None:
    batch = _batch_holding(job, job.stored)
    for place, fields in unpack(batch.games)[job.stored - batch.first :]:
        sent = merging.replay(place, fields, job.created_at)
        with locks.taking_turns():
            change = merging.merge_game(_locked_player(job), sent, timezone.now())
            _advance(
                job,
                stored=job.stored + 1,
                added=job.added + (change is Change.ADDED),
                updated=job.updated + (change is Change.UPDATED),
            )
    if job.stored == job.total:
        _end(job, stage=Import.Stage.FINISHED)


def _batch_holding(job: Import, position: int) -> ImportBatch:
    batch = job.batches.filter(first__lte=position).order_by("first").last()
    if not batch:
        raise _OvertakenError
    return batch


def _locked_player(job: Import) -> Player:
    """It comes first in each transaction: see `games.models.locks`."""
    if not locks.lock(job.player_id):
        raise _OvertakenError
    return job.player


@transaction.atomic
def _end(job: Import, **changes: Any) -> None:
    _locked_player(job)
    _advance(job, profile=b"", **changes)
    job.batches.all().delete()


def _advance(job: Import, **changes: Any) -> None:
    as_read = Import.objects.filter(
        pk=job.pk, stage=job.stage, checked=job.checked, stored=job.stored
    )
    if not as_read.update(moved_at=timezone.now(), **changes):
        raise _OvertakenError
    for name, value in changes.items():
        setattr(job, name, value)
