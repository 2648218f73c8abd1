"""The part of the solver that numba compiles. It is heavy, so it is imported on first use."""

from games.solver.native.best_first import search
from games.solver.native.careless import careless_wins
from games.solver.native.highest_first import search_for_most

__all__ = ["careless_wins", "search", "search_for_most"]
