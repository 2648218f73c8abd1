"""How far a game got, which undo cannot take away. A migration imports this by name."""

from collections.abc import Iterable, Iterator

from games.engine import KING_TUT, Action, Command, Deal, Move, Rules


def most_cleared(deal: Deal, log: Iterable[Action], rules: Rules = KING_TUT) -> int:
    """The most cards cleared at any point."""
    return max(cleared_along(rules, deal, log))


def cleared_along(rules: Rules, deal: Deal, log: Iterable[Action]) -> Iterator[int]:
    """The cards cleared after no action, after one, and so on.

    The log must be legal, so that counting is enough.
    """
    goal = set(rules.goal_cards(deal))
    standing: list[int] = []  # How many of the goal's cards each move took.
    undone: list[int] = []
    cleared = 0
    yield cleared
    for action in log:
        if isinstance(action, Move):
            standing.append(len(goal.intersection(action.cards)))
            cleared += standing[-1]
        elif action is Command.UNDO:
            undone.append(standing.pop())
            cleared -= undone[-1]
        elif action is Command.REDO:
            standing.append(undone.pop())
            cleared += standing[-1]
        yield cleared
