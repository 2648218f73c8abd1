from django import template
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.deals.grades import GRADES
from games.models import Deal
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
def level_of_ten(deal: Deal) -> str:
    """`8 (Hard)`. Only a deal of the pool has one grade, so any other has a range."""
    if not deal.level:
        return ""
    first, *_between, last = GRADES[deal.level]
    grades = deal.grade or f"{first}–{last}"
    return f"{grades} ({deal.get_level_display()})"


@register.filter
def rest(share: float) -> float:
    """What is left of the whole, since SVG measures an upright bar from the top."""
    return 1 - share
