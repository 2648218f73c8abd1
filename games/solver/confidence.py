"""How far a measured share can be trusted."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: int, total: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share. With no trials it is all of 0 to 1."""
    if not 0 <= wins <= total:
        raise ValueError(f"There cannot be {wins} wins in {total} trials")
    if total == 0:
        return 0.0, 1.0
    centre = (wins + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * sqrt(wins * (total - wins) / total + _Z**2 / 4) / (total + _Z**2)
    # The ends are exact; rounding would leave them a hair to either side.
    low = centre - margin if wins > 0 else 0.0
    high = centre + margin if wins < total else 1.0
    return low, high
