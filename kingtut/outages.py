"""The errors which mean that the database or Redis is away, and not that the code is wrong."""

import logging

from django.conf import settings
from django.db import InterfaceError, OperationalError

ERRORS: tuple[type[Exception], ...] = (InterfaceError, OperationalError)
if settings.REDIS_URL:
    from redis import RedisError

    ERRORS += (RedisError,)


def summary(error: BaseException) -> str:
    return " ".join(str(error).split())


class OneLine(logging.Filter):
    """Logs an outage without its traceback, which would repeat for as long as it lasts."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and isinstance(error := record.exc_info[1], ERRORS):
            record.msg, record.args = "%s: %s", (record.getMessage(), summary(error))
            record.exc_info = None
        return True
