"""How the nickname, and the choice to stay off the board, travel in an export."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from games.models import Player
from games.saving.forms import FlagField
from games.saving.submissions import SubmissionError
from stats.daily.forms import ProfileForm
from stats.daily.models import Profile


def as_cell(nickname: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    return nickname if not nickname or nickname[0].isalpha() else f"'{nickname}"


def from_cell(cell: str) -> str:
    return cell.removeprefix("'")


def read(fields: Mapping[str, Any]) -> Profile:
    """A profile that is nobody's yet. Raises `SubmissionError`."""
    nickname = fields.get("nickname") or ""
    if not isinstance(nickname, str):
        raise SubmissionError(_("The field %(field)s must be text") % {"field": "nickname"})
    off_board = FlagField().to_python(fields.get("off_board"))
    form = ProfileForm({"nickname": nickname, "off_board": off_board})
    if not form.is_valid():
        raise SubmissionError(str(form.errors["nickname"][0]).removesuffix("."))
    return Profile(**form.cleaned_data)


def adopt(player: Player, theirs: Profile) -> list[str]:
    """Merge as linking does, and say in sentences what came of it."""
    ours = Profile.of(player)
    said = []
    if theirs.nickname and not ours.nickname:
        ours.nickname = theirs.nickname
        said.append(_("Your nickname is now %(name)s.") % {"name": ours.nickname})
    elif theirs.nickname not in ("", ours.nickname):
        message = _("Your nickname stays %(name)s, though the file has %(other)s.")
        said.append(message % {"name": ours.nickname, "other": theirs.nickname})
    if theirs.off_board and not ours.off_board:
        ours.off_board = True
        said.append(_("You are off the daily’s board, as you were before."))
    if said:
        ours.save()
    return said
