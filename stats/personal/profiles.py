"""How the nickname, the choice to stay off the board, puzzles and stars travel in an export."""

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.journey import stars
from games.models import Player
from games.puzzles import results
from games.saving.forms import FlagField
from stats.daily.forms import ProfileForm
from stats.daily.models import Profile


def as_cell(nickname: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    return nickname if not nickname or nickname[0].isalpha() else f"'{nickname}"


def from_cell(cell: str) -> str:
    return cell.removeprefix("'")


def adopt(
    player: Player,
    nickname: object,
    off_board: object,
    puzzles: object = None,
    journey: object = None,
) -> list[str]:
    """Merge a file's values as linking does, and say in sentences what came of it.

    A nickname that is refused does not hold up the games.
    """
    ours = Profile.of(player)
    before = ours.nickname, ours.off_board
    form = ProfileForm({"nickname": nickname if isinstance(nickname, str) else ""})
    said = []
    if not form.is_valid():
        message = _("The file’s nickname was left out. %(reason)s")
        said.append(message % {"reason": form.errors["nickname"][0]})
    elif (theirs := form.cleaned_data["nickname"]) and not ours.nickname:
        ours.nickname = theirs
        said.append(_("Your nickname is now %(name)s.") % {"name": theirs})
    elif theirs not in ("", ours.nickname):
        message = _("Your nickname stays %(name)s, though the file has %(other)s.")
        said.append(message % {"name": ours.nickname, "other": theirs})
    if FlagField().to_python(off_board) and not ours.off_board:
        ours.off_board = True
        said.append(_("You are off the daily’s board, as you were before."))
    if (ours.nickname, ours.off_board) != before:
        ours.save()
    if count := results.merge(player, results.read(puzzles or [], timezone.now())):
        message = ngettext("%(count)d puzzle was added.", "%(count)d puzzles were added.", count)
        said.append(message % {"count": count})
    if count := stars.merge(player, stars.read(journey or [])):
        message = ngettext("%(count)d star was added.", "%(count)d stars were added.", count)
        said.append(message % {"count": count})
    return said
