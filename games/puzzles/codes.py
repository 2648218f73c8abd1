"""A puzzle's id, which spells out its position. The twin of `static/js/game/puzzle-codes.js`.

So a link needs no stored row, and outlasts any rebuilding. docs/formats.md gives the format.
"""

import re
import string

from games.engine import Deal, EngineError, History, Move, Position, Rules

MOST_MOVES = 200
SHAPE = re.compile(r"([a-z0-9-]{1,32})-([0-9A-Za-z]{1,104})-([0-9a-z]{1,100})[0-9a-z]{2}")
_DIGITS = string.digits + string.ascii_lowercase
_BASE = len(_DIGITS)


def code_of(start: History) -> str:
    number = 0
    for position, move in reversed(list(zip(start.positions, start.moves, strict=False))):
        choices = _choices(position)
        number = number * len(choices) + choices.index(move) + 1
    text = f"{start.rules.name}-{start.deal}-{_in_digits(number)}"
    check = sum(place * ord(letter) for place, letter in enumerate(text, start=1))
    return text + _in_digits(check % _BASE**2).rjust(2, "0")


def start_of(code: str) -> History | None:
    """The moves that lead to a puzzle. None for an id that is mistyped or cut short."""
    parts = SHAPE.fullmatch(code)
    if not parts:
        return None
    try:
        start = History.replay(Rules.named(parts[1]), Deal.parse(parts[2]))
    except EngineError:
        return None
    number = int(parts[3], _BASE)
    while number and len(start.moves) < MOST_MOVES and (choices := _choices(start.position)):
        number, choice = divmod(number - 1, len(choices))
        start = start.after(choices[choice])
    return start if code_of(start) == code and not start.position.won else None


def _choices(position: Position) -> list[Move]:
    return sorted(position.legal_moves(), key=str)


def _in_digits(number: int) -> str:
    higher, digit = divmod(number, _BASE)
    return (_in_digits(higher) if higher else "") + _DIGITS[digit]
