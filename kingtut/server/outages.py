"""The errors which mean that the database or Redis is away, and not that the code is wrong."""

from django.conf import settings
from django.db import InterfaceError, OperationalError

ERRORS: tuple[type[Exception], ...] = (InterfaceError, OperationalError)
if settings.REDIS_URL:
    from redis import RedisError

    ERRORS += (RedisError,)


def summary(error: BaseException) -> str:
    return " ".join(str(error).split())
