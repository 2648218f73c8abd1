"""An exact solver for pyramid solitaire, and a measure of how hard a deal is.

The names below are public. The modules they come from are internal. Importing this package is
cheap: numba and numpy load on the first call of `solve`, `best` or `rate`.
"""

from games.solver.confidence import wilson
from games.solver.difficulty import Difficulty, Level, rate
from games.solver.goals import Best, best
from games.solver.obstacles import obstacle
from games.solver.solving import DEFAULT_BUDGET, Budget, Solution, Verdict, solve

__all__ = [
    "DEFAULT_BUDGET",
    "Best",
    "Budget",
    "Difficulty",
    "Level",
    "Solution",
    "Verdict",
    "best",
    "obstacle",
    "rate",
    "solve",
    "wilson",
]
