"""What players are called in the rankings."""

import hashlib
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

LONGEST = 24

_ADJECTIVES = """
    Amber Azure Bold Brave Bright Bronze Calm Careful Clever Copper Coral Curious Daring Dawn
    Desert Eager Gentle Gilded Golden Indigo Jade Keen Lapis Lucky Merry Nimble Noble Patient
    Quiet Royal Silver Steady Sunlit Swift Wise
""".split()  # noqa: SIM905
_NOUNS = """
    Archer Cat Cobra Crane Egret Falcon Fennec Gazelle Gecko Heron Hoopoe Ibex Ibis Jackal
    Jerboa Kestrel Leopard Lion Lotus Mason Oryx Owl Palm Potter Reed Sailor Scarab Scribe
    Sphinx Swallow Vizier Weaver
""".split()  # noqa: SIM905
_JOINERS = "\u200c\u200d"
"""Invisible, but Persian, the Indic scripts and emoji are spelt with them."""
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Filed by Unicode as letters and symbols, yet they show nothing."""
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}
"""Controls, formatting, surrogates, private use, and line and paragraph breaks."""


def generated(player_id: int) -> str:
    """The name of a player who has chosen none, such as `Patient Ibis 42`."""
    number = int.from_bytes(hashlib.sha256(str(player_id).encode()).digest())
    number, adjective = divmod(number, len(_ADJECTIVES))
    number, noun = divmod(number, len(_NOUNS))
    return f"{_ADJECTIVES[adjective]} {_NOUNS[noun]} {10 + number % 90}"


def normalise(nickname: str) -> str:
    return " ".join(unicodedata.normalize("NFC", nickname).split())


def validate_nickname(nickname: str) -> None:
    """Any script is welcome. What would hide a name, or reorder its neighbours, is not."""
    categories = {unicodedata.category(letter) for letter in nickname if letter not in _JOINERS}
    if categories & _INVISIBLE_CATEGORIES or any(letter in _BLANKS for letter in nickname):
        raise ValidationError(_("A nickname cannot hold invisible characters."))
    if not any(category.startswith(("L", "N", "S")) for category in categories):
        raise ValidationError(_("A nickname needs a letter, a digit or a symbol."))
