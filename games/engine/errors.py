"""What the engine raises. Each message is fit to show to a player."""

from games.engine.messages import Message

QUOTE_LIMIT = 24


class EngineError(ValueError):
    """Input that the rules cannot accept. `str(error)` is English."""

    def __init__(self, message: Message | str = "") -> None:
        super().__init__(str(message))
        self.message = message


class NotationError(EngineError):
    """Text that is not a card, a move, a deal or a rule set."""


class IllegalMoveError(EngineError):
    """A well-written action that cannot be played here."""


def quoted(text: str) -> str:
    """Someone's input, made short and printable enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:QUOTE_LIMIT])
    return f"“{shown}…”" if len(text) > QUOTE_LIMIT else f"“{shown}”"
