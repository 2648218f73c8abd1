"""The journey's sentences that a script writes too. The twin of `static/js/words/journey.js`."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def star_count(stars: int) -> str:
    return ngettext("%(count)d star", "%(count)d stars", stars) % {"count": stars}


def ankhs_left(ankhs: int) -> str:
    if not ankhs:
        return _("No ankhs are left.")
    return ngettext("%(count)d ankh is left.", "%(count)d ankhs are left.", ankhs) % {
        "count": ankhs
    }


def chamber_label(number: int, stars: int, *, is_open: bool) -> str:
    if not is_open:
        return _("Chamber %(number)d, not open yet") % {"number": number}
    if not stars:
        return _("Chamber %(number)d") % {"number": number}
    # Translators: the stars are a count, such as "2 stars".
    return _("Chamber %(number)d, %(stars)s") % {"number": number, "stars": star_count(stars)}


def way_on(tomb: str, number: int) -> str:
    # Translators: a button. The tomb is a place, such as Abydos.
    return _("Play %(tomb)s, chamber %(number)d") % {"tomb": tomb, "number": number}
