"""Reads a game as it is posted or imported, and checks it whole before anything is stored."""

import uuid
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from games.dates import newest_today
from games.engine import Deal, EngineError, History, Rules, parse_log
from games.engine.errors import quoted
from games.saving.sync import Submission

MAX_LOG_ACTIONS = 10_000
LONGEST_GAME_MS = 2**31 - 1
EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)

T = TypeVar("T")


class SubmissionError(ValueError):
    """A game that cannot be stored. The message names the cause."""


def read_submission(game_id: uuid.UUID, fields: Mapping[str, Any], now: datetime) -> Submission:
    """Replay the `rules`, `deal` and `log` of a form or an export. Times are clamped to `now`."""
    history = _replay(*(_text(fields, name) for name in ("rules", "deal", "log")))
    elapsed = _optional(fields, "elapsed_ms", _milliseconds, "a number of milliseconds") or 0
    started = _optional(fields, "started_at", _moment, "an ISO 8601 time") or now
    ended = _optional(fields, "ended_at", _moment, "an ISO 8601 time") or now
    started = min(max(started, EARLIEST), now).astimezone(UTC)
    day = _optional(fields, "local_date", date.fromisoformat, "a date") or started.date()
    parent = _optional(fields, "parent", uuid.UUID, "a game id")
    return Submission(
        id=game_id,
        history=history,
        elapsed_ms=min(elapsed, LONGEST_GAME_MS),
        started_at=started,
        ended_at=min(max(ended, started), now).astimezone(UTC),
        local_date=min(max(day, EARLIEST.date()), newest_today(now)),
        parent=None if parent == game_id else parent,
        moved_on=str(fields.get("moved_on")).lower() in ("1", "true", "on"),
    )


def _replay(rules: str, deal: str, log: str) -> History:
    if len(log.split(maxsplit=MAX_LOG_ACTIONS)) > MAX_LOG_ACTIONS:
        raise SubmissionError(f"A log holds at most {MAX_LOG_ACTIONS:,} actions")
    try:
        return History.replay(Rules.named(rules), Deal.parse(deal), parse_log(log))
    except EngineError as error:
        raise SubmissionError(str(error)) from None


def _text(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    if value is None:
        raise SubmissionError(f"The field {name} is missing")
    if not isinstance(value, str | int):
        raise SubmissionError(f"The field {name} must be text")
    return str(value)


def _optional(
    fields: Mapping[str, Any], name: str, parse: Callable[[str], T], expected: str
) -> T | None:
    if fields.get(name) in (None, ""):
        return None
    text = _text(fields, name)
    try:
        return parse(text)
    except ValueError:
        raise SubmissionError(f"The field {name} must be {expected}, not {quoted(text)}") from None


def _milliseconds(text: str) -> int:
    if not text.isdecimal():
        raise ValueError(text)
    return int(text)


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
