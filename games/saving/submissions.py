"""Reads a game as it is posted or imported, and checks it whole before anything is stored."""

import uuid
from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from games.dates import newest_today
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
    started = _clamped(sent["started_at"] or now, EARLIEST, now).astimezone(UTC)
    ended = _clamped(sent["ended_at"] or now, started, now).astimezone(UTC)
    day = _clamped(sent["local_date"] or started.date(), EARLIEST.date(), newest_today(now))
    return Submission(
        id=game_id,
        history=sent["history"],
        elapsed_ms=min(sent["elapsed_ms"] or 0, LONGEST_GAME_MS),
        started_at=started,
        ended_at=ended,
        local_date=day,
        parent=None if sent["parent"] == game_id else sent["parent"],
        moved_on=sent["moved_on"],
        taken_up=sent["taken_up"],
    )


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


def _clamped(when: When, earliest: When, latest: When) -> When:
    return min(max(when, earliest), latest)
