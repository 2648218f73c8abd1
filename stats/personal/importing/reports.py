"""What a player is told of an import."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Player
from stats.personal.importing import tasks
from stats.personal.models import Import
from stats.words import number

STALLED_AFTER = timedelta(seconds=20)
"""Longer than the queue takes to notice that a worker has died."""


@dataclass(frozen=True)
class Progress:
    job: Import
    status: str
    """Read out whenever it changes, so it holds no running count."""
    count: str = ""
    running: bool = False
    failed: bool = False

    @property
    def percent(self) -> int:
        """Checking and storing are a half each."""
        return 50 * (self.job.checked + self.job.stored) // self.job.total


def progress_of(player: Player | None, now: datetime) -> list[Progress]:
    return [_progress(job, now) for job in player.imports.order_by("pk")] if player else []


def result(added: int, updated: int, unchanged: int, besides: Sequence[str] = ()) -> str:
    """A whole sentence for each count, and then those about the rest of the file."""
    sentences = {
        ngettext("%(count)s game was added.", "%(count)s games were added.", added): added,
        ngettext(
            "%(count)s game was brought up to date.",
            "%(count)s games were brought up to date.",
            updated,
        ): updated,
        ngettext(
            "%(count)s game was already here.", "%(count)s games were already here.", unchanged
        ): unchanged,
    }
    said = [words % {"count": number(count)} for words, count in sentences.items() if count]
    return " ".join([*said, *besides]) or _("That file holds no games.")


def refusal(problem: str) -> str:
    # Translators: The problem is a whole sentence, without its full stop.
    return _("Nothing was imported. %(problem)s.") % {"problem": problem}


def _progress(job: Import, now: datetime) -> Progress:
    if job.stage == Import.Stage.REFUSED:
        return Progress(job, refusal(job.note), failed=True)
    if job.stage == Import.Stage.FINISHED:
        unchanged = job.played_among(job.total) - job.added - job.updated
        counts = result(job.added, job.updated, unchanged)
        return Progress(job, f"{counts} {job.note}".strip())
    if tasks.has_broken_down(job):
        status = _("A fault on the server stopped this import. Import the file again to finish it.")
        return Progress(job, status, _count(job), failed=True)
    return Progress(job, _status(job, now), _count(job), running=True)


def _status(job: Import, now: datetime) -> str:
    if now - job.moved_at > STALLED_AFTER:
        return _(
            "The server is not working on this import just now. "
            "Your file is kept, and the import will carry on when the server takes it up."
        )
    if job.stage == Import.Stage.STORING:
        return _("Adding the games to yours. You can close this page.")
    if job.checked:
        return _("Checking every game first. You can close this page.")
    return _("Your file is waiting its turn. You can close this page.")


def _count(job: Import) -> str:
    total = job.played_among(job.total)
    if job.stage == Import.Stage.STORING:
        done = job.played_among(job.stored)
        message = ngettext(
            "Imported %(done)s of %(total)s game.",
            "Imported %(done)s of %(total)s games.",
            total,
        )
    else:
        done = job.played_among(job.checked)
        message = ngettext(
            "Checked %(done)s of %(total)s game.", "Checked %(done)s of %(total)s games.", total
        )
    return message % {"done": number(done), "total": number(total)}
