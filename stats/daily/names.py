"""What players are called on the board."""

import hashlib
import unicodedata

from django.core.exceptions import ValidationError

LONGEST = 24

_QUALITIES = (
    *("Amber", "Azure", "Bold", "Brave", "Bright", "Bronze", "Calm", "Careful", "Clever", "Copper"),
    *("Coral", "Curious", "Daring", "Dawn", "Desert", "Eager", "Gentle", "Gilded", "Golden"),
    *("Indigo", "Jade", "Keen", "Lapis", "Lucky", "Merry", "Nimble", "Noble", "Patient", "Quiet"),
    *("Royal", "Silver", "Steady", "Sunlit", "Swift", "Wise"),
)
_FIGURES = (
    *("Archer", "Cat", "Cobra", "Crane", "Egret", "Falcon", "Fennec", "Gazelle", "Gecko"),
    *("Heron", "Hoopoe", "Ibex", "Ibis", "Jackal", "Jerboa", "Kestrel", "Leopard", "Lion"),
    *("Lotus", "Mason", "Oryx", "Owl", "Palm", "Potter", "Reed", "Sailor", "Scarab", "Scribe"),
    *("Sphinx", "Swallow", "Vizier", "Weaver"),
)
_JOINERS = "\u200c\u200d"
"""Invisible, but Persian, the Indic scripts and emoji are spelt with them."""
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Filed by Unicode as letters and symbols, yet they draw nothing."""


def generated(player_id: int) -> str:
    """The name of a player who has chosen none, such as `Patient Ibis 42`."""
    number = int.from_bytes(hashlib.sha256(str(player_id).encode()).digest())
    number, quality = divmod(number, len(_QUALITIES))
    number, figure = divmod(number, len(_FIGURES))
    return f"{_QUALITIES[quality]} {_FIGURES[figure]} {10 + number % 90}"


def tidy(nickname: str) -> str:
    return " ".join(unicodedata.normalize("NFC", nickname).split())


def validate_nickname(nickname: str) -> None:
    """Any script is welcome. What would hide a name, or reorder its neighbours, is not."""
    kinds = [unicodedata.category(letter) for letter in nickname if letter not in _JOINERS]
    if {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"} & set(kinds) or set(nickname) & set(_BLANKS):
        raise ValidationError("A nickname cannot hold invisible characters.")
    if not any(kind[0] in "LNS" for kind in kinds):
        raise ValidationError("A nickname needs a letter, a digit or a symbol.")
