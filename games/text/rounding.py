"""Rounding as it is taught at school. Python's own takes 2.25 to 2.2, and 2.675 to 2.67."""

from decimal import ROUND_HALF_UP, Decimal


def half_up(value: float, places: int) -> Decimal:
    # `str` gives the decimal that the float stands for, and not its binary approximation.
    return Decimal(str(value)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def percentage(share: float) -> str:
    """`6.3%`, for one in sixteen."""
    return f"{half_up(share, 3):.1%}"
