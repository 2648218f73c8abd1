"""Numbers as the player's language writes them."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.text.rounding import half_up

NOTHING = "–"
"""In place of a figure that has no value yet."""


def number(value: int) -> str:
    """`1,350`."""
    return number_format(value, force_grouping=True)


def place(rank: int) -> str:
    """`1,203rd`. Django's own endings are markup in French, and give it `21er`."""
    if rank == 1:
        return pgettext("place in a ranking", "1st")
    endings = {
        # Translators: 21st. Only English tells this ending from the next three.
        1: _("%(number)sst"),
        2: _("%(number)snd"),
        3: _("%(number)srd"),
    }
    last_digit = 0 if rank % 100 in (11, 12, 13) else rank % 10
    return (endings.get(last_digit) or _("%(number)sth")) % {"number": number(rank)}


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
