"""How far a game got, which undo cannot take away. A migration imports this by name."""

from collections.abc import Iterable, Iterator

from games.engine import Action, Command, Deal, Move
from games.engine.triangle import SLOTS


def most_cleared(deal: Deal, log: Iterable[Action]) -> int:
    """The most cards cleared at any point."""
    return max(cleared_along(deal, log))


def cleared_along(deal: Deal, log: Iterable[Action]) -> Iterator[int]:
    """The cards cleared after no action, after one, and so on.

    The log must be legal, so that counting is enough.
    """
    triangle = set(deal.cards[:SLOTS])
    standing: list[int] = []  # How many of the triangle's cards each move took.
    undone: list[int] = []
    cleared = 0
    yield cleared
    for action in log:
        if isinstance(action, Move):
            standing.append(len(triangle.intersection(action.cards)))
            cleared += standing[-1]
        elif action is Command.UNDO:
            undone.append(standing.pop())
            cleared -= undone[-1]
        elif action is Command.REDO:
            standing.append(undone.pop())
            cleared += standing[-1]
        yield cleared
