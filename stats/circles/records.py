"""How a player's circles and challenges travel in an export. Nobody else's name goes with them."""

import re

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import Player
from games.players import limits
from stats.circles.models import Circle, Member, Rival
from stats.circles.models.groups import CODE_LENGTH

Record = dict[str, str]


def circles_of(player: Player | None) -> list[Record]:
    members = Member.objects.filter(player=player).select_related("circle", "player__profile")
    return [
        {"code": member.circle.code, "name": member.circle.name, "nickname": member.own_name}
        for member in members
    ]


def challenges_of(player: Player | None) -> list[Record]:
    rivals = Rival.objects.filter(player=player)
    return [
        {
            "code": rival.challenge.code,
            "rules": rival.challenge.deal.rules,
            "deal": rival.challenge.deal.code,
            "nickname": rival.own_name,
        }
        for rival in rivals.select_related("challenge__deal", "player__profile")
    ]


def read_codes(circles: object) -> list[str]:
    """A damaged record does not hold up the games."""
    records = circles[: 2 * limits.MAX_CIRCLES] if isinstance(circles, list) else []
    codes = (str(record.get("code")) for record in records if isinstance(record, dict))
    return [code for code in codes if re.fullmatch(f"[a-z0-9]{{{CODE_LENGTH}}}", code)]


def ways_back(player: Player, codes: list[str]) -> list[SafeString]:
    """A link for each circle that could be joined again. A file alone joins nothing."""
    message = _("Join the circle “%(name)s” again")
    return [
        format_html('<a href="{}">{}</a>', circle.get_absolute_url(), message % {"name": circle})
        for circle in Circle.objects.filter(code__in=codes).exclude(members__player=player)
    ]
