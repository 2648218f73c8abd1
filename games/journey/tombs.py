"""What each tomb is called, what it teaches, and what it gives."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.journey.pictures import Picture
from games.players import preferences

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Treasure(NamedTuple):
    """A table or a card back, as the setting that shows it."""

    setting: str
    value: str

    @property
    def title(self) -> str:
        name = dict(preferences.SETTINGS[self.setting].choices)[self.value]
        message = _("Card back: %(name)s") if self.setting == "back" else _("Table: %(name)s")
        return message % {"name": name}

    @property
    def drawing(self) -> str:
        """Only a card back has one."""
        return f"img/backs/{self.value}.svg"

    @property
    def usual(self) -> str:
        """What the setting goes back to when this is put away."""
        return preferences.DEFAULTS[self.setting]


class Tomb(NamedTuple):
    site: str
    name: StrOrPromise
    marker: tuple[int, int]
    """Where it lies on `static/img/journey/nile.svg`."""
    treasure: Treasure
    title: StrOrPromise
    idea: StrOrPromise
    picture: Picture
    goal: StrOrPromise = _("Clear the pyramid.")

    @property
    def drawing(self) -> str:
        return f"img/journey/{self.site}.svg"


WASTE = pgettext_lazy("where an ace is", "Waste")
STOCK = pgettext_lazy("where an ace is", "Stock")
NOW = _("As they lie")
AFTER = _("After taking it")

TOMBS = (
    Tomb(
        "aswan",
        _("Aswan"),
        (234, 408),
        Treasure("back", "scarab"),
        _("Pairs and kings"),
        _("Take away uncovered pairs that add up to 13. A king is 13 by itself."),
        Picture(_("The 4 and the 9 make 13. The king goes alone."), "Js 5d / 4s! 9h! Kc!"),
    ),
    Tomb(
        "el-kab",
        _("El Kab"),
        (286, 366),
        Treasure("colour", "nile"),
        _("Two partners"),
        _("When a card has two partners, take the one that is more in the way."),
        Picture(
            _(
                "The 4 could take either 9. The one in the pyramid covers two cards, so take that "
                "one."
            ),
            "Jc 5d - / - 9h! - 4s!",
            ((WASTE, "9c"),),
        ),
    ),
    Tomb(
        "abydos",
        _("Abydos"),
        (160, 298),
        Treasure("back", "lotus"),
        _("The last partner"),
        _(
            "Before you take a pair, look for another card that needs one of them. Never use up "
            "its last partner."
        ),
        Picture(
            _(
                "This is the last 9, and the 4 in the pyramid needs it. Do not give it to the 4 "
                "in the waste."
            ),
            "4c? / 7d 6s / - Kh 9s",
            ((WASTE, "4h"),),
        ),
    ),
    Tomb(
        "amarna",
        _("Amarna"),
        (210, 260),
        Treasure("colour", "sunset"),
        _("A pair can wait"),
        _(
            "You need not take a pair. If other cards of the pyramid will need those two, leave "
            "them and draw."
        ),
        Picture(
            _(
                "Another 5 and another 8 lie above these two. Leave the pair, and look for "
                "partners in the stock."
            ),
            "8c / 5h Ks / 5s? 8d? -",
            ((STOCK, "8h / 5c"),),
        ),
    ),
    Tomb(
        "beni-hasan",
        _("Beni Hasan"),
        (206, 212),
        Treasure("back", "eye"),
        _("A card and its cover"),
        _(
            "In Pyramid, a card can pair with the only card that lies on it. Keep such a cover "
            "for the card beneath."
        ),
        Picture(
            _("The 3 lies on the 10, so the two go together. Leave the 10 in the waste."),
            "Tc! / 3h! -",
            ((WASTE, "Td"),),
        ),
    ),
    Tomb(
        "meidum",
        _("Meidum"),
        (154, 188),
        Treasure("colour", "reeds"),
        _("Counting passes"),
        _(
            "You may go through the stock only three times. On the last pass, use the waste’s "
            "card while you can."
        ),
        Picture(
            _("On the last pass, this 7 will not come round again. The 7 in the pyramid can wait."),
            "Qs 2d / 6c! - 7h",
            ((WASTE, "7s!"),),
        ),
    ),
    Tomb(
        "saqqara",
        _("Saqqara"),
        (157, 138),
        Treasure("back", "falcon"),
        _("Four Aces"),
        _(
            "Only the four aces must go. Take the cards that lie over aces and queens, and leave "
            "the rest."
        ),
        Picture(
            _("Take the 8 that lies on the ace. The other 8 is in nobody’s way."),
            "Ah? - 3c / 8s! - - 8d",
            ((WASTE, "5c!"),),
        ),
        _("Take all four aces."),
    ),
    Tomb(
        "giza",
        _("Giza"),
        (138, 93),
        Treasure("colour", "granite"),
        _("Every card in sight"),
        _(
            "Giza has no stock. First take the cards that lie over their own rank, or over their "
            "partners."
        ),
        Picture(
            _(
                "Take the 6 that lies on a 7. If the other 6 went first, these two might never "
                "meet."
            ),
            "7c? 2h Js / 6d! 6s 7h!",
        ),
        _("Clear every card."),
    ),
    Tomb(
        "dahshur",
        _("Dahshur"),
        (86, 154),
        Treasure("back", "cat"),
        _("Triangle"),
        _(
            "In Triangle the stock must go too. Pair a card with the stock or the waste before "
            "you pair it in the triangle."
        ),
        Picture(
            _("Give the 10 to the 3 in the waste, which must go too. The other 3 can wait."),
            "Qc 5h 8d 2s / Ts! - 3d",
            ((WASTE, "3c!"),),
        ),
        _("Clear every card."),
    ),
    Tomb(
        "hawara",
        _("Hawara"),
        (90, 224),
        Treasure("colour", "night"),
        _("How the threes regroup"),
        _(
            "Taking a card from the waste changes which cards come up next pass. Look at the "
            "ringed cards before you take it."
        ),
        Picture(
            _(
                "The 6 is buried. Take the queen, and every later card moves along by one: now "
                "the 6 comes up."
            ),
            piles=((NOW, "2c 9d Qh! / 6h? 4s Jc"), (AFTER, "2c 9d 6h? / 4s Jc")),
        ),
    ),
    Tomb(
        "valley-of-the-queens",
        _("Valley of the Queens"),
        (166, 376),
        Treasure("colour", "treasury"),
        _("The king on the waste"),
        _(
            "A king on the waste can wait. Take it only when that brings up a card that you can "
            "use."
        ),
        Picture(
            _("The 5 that you need comes up now. Take the king, and it is buried."),
            piles=((NOW, "3d 7s Kc? / Js 2h 5d! / 9c"), (AFTER, "3d 7s Js / 2h 5d 9c")),
        ),
    ),
    Tomb(
        "valley-of-the-kings",
        _("Valley of the Kings"),
        (210, 349),
        Treasure("back", "mask"),
        _("A pass ahead"),
        _(
            "Use all that you have learnt. Of the cards that this pass offers, take the one that "
            "makes the best next pass."
        ),
        Picture(
            _(
                "The 9 and the 2 can both be taken. Taking only the 2 brings up the 8, and keeps "
                "the 9 on top."
            ),
            piles=((NOW, "4d Qs 9h / 7c Ts 2s! / 8d?"), (AFTER, "4d Qs 9h / 7c Ts 8d?")),
        ),
    ),
)
