"""How a player's circles and challenges travel in an export. Nobody else's name goes with them."""

from django.utils.translation import gettext as _

from games.models import Player
from games.players import limits
from stats.circles import joining
from stats.circles.forms import JoinForm
from stats.circles.models import Circle, Member, Rival
from stats.circles.models.groups import CODE_LENGTH

Record = dict[str, str]


def circles_of(player: Player | None) -> list[Record]:
    members = Member.objects.filter(player=player).select_related("circle", "player__profile")
    return [
        {"code": member.circle.code, "name": member.circle.name, "nickname": member.name}
        for member in members
    ]


def challenges_of(player: Player | None) -> list[Record]:
    rivals = Rival.objects.filter(player=player)
    return [
        {
            "code": rival.challenge.code,
            "rules": rival.challenge.deal.rules,
            "deal": rival.challenge.deal.code,
            "nickname": rival.name,
        }
        for rival in rivals.select_related("challenge__deal", "player__profile")
    ]


def read(circles: object) -> list[Record]:
    """The code and the nickname of each sound record. A damaged one does not hold up the games."""
    found = []
    for record in circles[: 2 * limits.MAX_CIRCLES] if isinstance(circles, list) else []:
        form = JoinForm(record if isinstance(record, dict) else {})
        code = str(form.data.get("code"))
        if form.is_valid() and len(code) == CODE_LENGTH and code.isalnum() and code.isascii():
            found.append({"code": code, "nickname": form.cleaned_data["nickname"]})
    return found


def rejoin(player: Player, circles: list[Record]) -> list[str]:
    """Join each as its link would, and say in sentences what came of it."""
    nicknames = {record["code"]: record["nickname"] for record in circles}
    said = []
    for circle in Circle.objects.filter(code__in=nicknames).exclude(members__player=player):
        try:
            joining.join(player, circle.code, nicknames[circle.code])
            said.append(_("You are back in the circle “%(name)s”.") % {"name": circle.name})
        except joining.JoinError as error:
            message = _("You are not back in the circle “%(name)s”. %(reason)s")
            said.append(message % {"name": circle.name, "reason": error})
    return said
