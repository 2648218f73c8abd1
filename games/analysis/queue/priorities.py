"""The order in which queued work is done."""

from enum import IntEnum


class Priority(IntEnum):
    """Whoever is waiting for an answer goes first."""

    PLAYER = 20
    IMPORT = 15
    ADMIN = 10
    PLAYED_DEAL = 0
    TRAPS = -5
    SURVEY = -10
