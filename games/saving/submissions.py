"""Reads a game as it is posted or imported, and checks it whole before anything is stored."""

import uuid
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from games.engine import History
from games.engine.history import plays
from games.saving.dates import newest_today
from games.saving.forms import GameForm
from games.saving.sync import Submission

LONGEST_GAME_MS = 2**31 - 1
EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)

When = TypeVar("When", date, datetime)


class SubmissionError(ValueError):
    """A game that cannot be stored. The message names the cause."""


def read_submission(game_id: uuid.UUID, fields: Mapping[str, Any], now: datetime) -> Submission:
    """Check and replay a game. Its times are the browser's word, so they are clamped to `now`."""
    form = GameForm(_as_text(fields))
    if not form.is_valid():
        raise SubmissionError(form.first_problem())
    sent = form.cleaned_data
    history: History = sent["history"]
    started = clamped(sent["started_at"] or now, EARLIEST, now)
    ended = clamped(sent["ended_at"] or now, started, now)
    days = EARLIEST.date(), newest_today(now)
    first_day = clamped(sent["local_date"] or started.astimezone(UTC).date(), *days)
    last_day = clamped(sent["ended_on"] or _likely_last_day(first_day, started, ended), *days)
    moved_on = sent["moved_on"] and plays(history.log) and not history.position.won
    # `moved_on`, or a `hint` in the log, may come with no time.
    given_up_at = sent["given_up_at"] or (ended if moved_on else None)
    helped_at = sent["helped_at"] or (ended if history.assisted else None)
    return Submission(
        id=game_id,
        history=history,
        elapsed_ms=min(sent["elapsed_ms"] or 0, LONGEST_GAME_MS),
        started_at=started.astimezone(UTC),
        ended_at=ended.astimezone(UTC),
        local_date=first_day,
        ended_on=last_day,
        parent=None if sent["parent"] == game_id else sent["parent"],
        moved_on=moved_on,
        given_up_at=clamped(given_up_at, started, now) if given_up_at else None,
        helped_at=clamped(helped_at, EARLIEST, now) if helped_at else None,
        beside=sent["beside"],
        imported_before=sent["imported"],
    )


def _likely_last_day(first_day: date, started: datetime, ended: datetime) -> date:
    """The times' own zone is taken for the player's, unless their first day rules that out."""
    if started.date() == first_day:
        return ended.date()
    return first_day + timedelta(days=(ended - started).days)


def _as_text(fields: Mapping[str, Any]) -> dict[str, str]:
    """A form reads text, and JSON also has numbers, booleans, nulls and worse."""
    texts = {}
    for name in GameForm.base_fields:
        value = fields.get(name)
        if isinstance(value, list | dict):
            raise SubmissionError(_("The field %(field)s must be text") % {"field": name})
        if value is not None:
            texts[name] = str(value)
    return texts


def clamped(when: When, earliest: When, latest: When) -> When:
    return min(max(when, earliest), latest)
