"""Keeps the log readable. Outages and bad requests come by the thousand."""

import logging
import math
from http import HTTPStatus

from django.core.exceptions import BadRequest, SuspiciousOperation

from kingtut.server import outages

QUIET_SECONDS = 60
"""An outage that nothing has met for this long is over, and the next is news."""
REMINDER_SECONDS = 60 * 60
REDIS = "Redis"
_CUT_SHORT = "ASGI callable returned without completing response."
"""Uvicorn's line for a download that its reader gave up."""

_last_met: dict[str, float] = {}
_last_said: dict[str, float] = {}


class OneLine(logging.Filter):
    """Keeps tracebacks for faults in the code, and gives an outage one line, whoever meets it."""

    def filter(self, record: logging.LogRecord) -> bool:
        if getattr(record, "status_code", None) == HTTPStatus.SERVICE_UNAVAILABLE:
            return False  # Django's line for each refused request, which names no cause.
        if record.msg == _CUT_SHORT:
            return False
        error = record.exc_info[1] if record.exc_info else None
        if outage := _outage_among(error, *(record.args or ())):
            # Storage may fail in a new way that needs another remedy. Redis is there or not.
            record.outage = kind = REDIS if outages.redis_is_away(outage) else str(outage)
            if not _is_news(kind, record.created):
                return False
            line = _words_for(outage, record)
        elif isinstance(error, SuspiciousOperation | BadRequest):
            line = record.getMessage()
        else:
            return True
        record.msg = line
        record.args = None
        record.exc_info = None
        return True


def redis_is_back() -> None:
    _last_met.pop(REDIS, None)


def _outage_among(*values: object) -> Exception | None:
    errors = (value for value in values if isinstance(value, Exception))
    return next(filter(outages.is_outage, errors), None)


def _is_news(kind: str, now: float) -> bool:
    quiet = now - _last_met.get(kind, -math.inf)
    _last_met[kind] = now
    if quiet < QUIET_SECONDS and now - _last_said.get(kind, now) < REMINDER_SECONDS:
        return False
    _last_said[kind] = now
    return True


def _words_for(outage: Exception, record: logging.LogRecord) -> str:
    cause = outages.summary(outage)
    if outages.redis_is_away(outage):
        return f"Redis is away, so rankings poll and each process counts limits alone: {cause}"
    words = " ".join(record.getMessage().split())
    return f"{words}: {cause}" if record.exc_info else words
