from django import template
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.text.rounding import half_up

register = template.Library()

SMALLEST_SAMPLED = 0.001


@register.filter
def percent(share: float | None) -> str:
    if share is None:
        return ""
    return _("%(percent)s%%") % {"percent": number_format(half_up(share, 3).scaleb(2))}


@register.filter
def sampled(share: float | None) -> str:
    """No win in a thousand playouts does not mean that there could be none."""
    if share is not None and share < SMALLEST_SAMPLED:
        return _("under %(percentage)s") % {"percentage": percent(SMALLEST_SAMPLED)}
    return percent(share)


@register.filter
def rest(share: float) -> float:
    """What is left of the whole, since SVG measures an upright bar from the top."""
    return 1 - share
