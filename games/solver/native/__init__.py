"""The part of the solver that numba compiles. It is heavy, so it is imported on first use."""

from games.solver.native.best_first import search
from games.solver.native.careless import careless_wins

__all__ = ["careless_wins", "search"]
