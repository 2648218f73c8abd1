"""The rules of pyramid solitaire: pure, immutable and free of Django.

The names below are public. The modules they come from are internal.
"""

from games.engine.cards import Card
from games.engine.deals import Deal
from games.engine.errors import EngineError, IllegalMoveError, NotationError
from games.engine.history import Action, Command, History, format_log, parse_log
from games.engine.moves import DRAW, RECYCLE, Move
from games.engine.position import Position, Status
from games.engine.rules import KING_TUT, RULE_SETS, Rules

__all__ = [
    "DRAW",
    "KING_TUT",
    "RECYCLE",
    "RULE_SETS",
    "Action",
    "Card",
    "Command",
    "Deal",
    "EngineError",
    "History",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Rules",
    "Status",
    "format_log",
    "parse_log",
]
