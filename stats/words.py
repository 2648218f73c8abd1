"""Numbers as the player's language writes them."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.rounding import half_up

NOTHING = "–"
"""In place of a figure that has no value yet."""


def number(value: int) -> str:
    """`1,350`."""
    return number_format(value, force_grouping=True)


def decimal(value: float) -> str:
    """`23.2`. Halves round up."""
    return number_format(half_up(value, 1))


def percent(part: int, whole: int) -> str:
    """`67%`. Halves round up, but never to 0% with a win or to 100% with a loss."""
    if not whole:
        return NOTHING
    rounded = (200 * part + whole) // (2 * whole)
    if 0 < part < whole:
        rounded = min(max(rounded, 1), 99)
    return _("%(percent)d%%") % {"percent": rounded}
