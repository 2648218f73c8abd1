"""What each tomb is called, what it teaches, and what it gives.

The sites are real, but the map spreads them out for room. The lesson's lines are in `tasks.py`, and
the drawings are in `static/img/journey/`, `backs/` and `tables/`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.journey.pictures import Picture
from games.players import preferences

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Treasure(NamedTuple):
    """A table or a card back, as the setting that shows it.

    A new one is a choice in `games/players/preferences.py`. A table also needs a block in
    `static/css/site/tokens.css` and a pattern in one colour, and a back needs a rule in
    `static/css/table/board.css`. `tests/kingtut/test_looks.py` checks the contrast of each.
    """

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
    rule: StrOrPromise = ""
    """One that its game has, and that its idea does not tell."""

    @property
    def drawing(self) -> str:
        return f"img/journey/{self.site}.svg"


WASTE = pgettext_lazy("where an ace is", "Waste")
STOCK = pgettext_lazy("where an ace is", "Stock")
OPEN_STOCK = _("The stock’s top card can be played too.")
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
        _(
            "Of two partners, take the one in the pyramid. If both are there, take the one that "
            "covers more cards."
        ),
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
            "Never use up another card’s last partner. A card cannot reach a partner that is "
            "buried under it."
        ),
        Picture(
            _(
                "The 4 in the pyramid cannot reach the 9 beneath it. So it needs the free 9: do "
                "not give that to the 4 in the waste."
            ),
            "9d 2d / 4c? - 9s",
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
            "Leave a pair for later if another card of the pyramid needs one of the two, and the "
            "stock has no spare."
        ),
        Picture(
            _(
                "The covered 5 needs the free 8, as the stock has none. So leave the free pair, "
                "and take the king first."
            ),
            "8c - / 5h? - - / Kd! - 5s 8d",
            ((STOCK, "2c / Jh"),),
        ),
    ),
    Tomb(
        "beni-hasan",
        _("Beni Hasan"),
        (206, 212),
        Treasure("back", "eye"),
        _("A card and its cover"),
        _(
            "In Pyramid, a card can pair with the only card that lies on it. If it has no other "
            "partner, keep that cover for it."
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
            "You may go through the stock three times. On the last pass, use the waste’s card "
            "first: it may never come back."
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
            "Only the four aces must go. Spend your partners on aces, queens and the cards that "
            "cover them."
        ),
        Picture(
            _("Take the 8 that lies on the ace. The other 8 covers only a 3."),
            "Ah? - 3c / 8s! - - 8d",
            ((WASTE, "5c!"),),
        ),
        _("Take all four aces."),
        OPEN_STOCK,
    ),
    Tomb(
        "giza",
        _("Giza"),
        (138, 93),
        Treasure("colour", "granite"),
        _("Every card in sight"),
        _(
            "Giza has no stock. Take first the pair that lies over the most cards of its own two "
            "numbers."
        ),
        Picture(
            _("Take the 6 that lies on a 7. That frees the 7 for the other 6."),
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
            "In Triangle the stock must go too. Leave a pair in the triangle while the stock or "
            "waste still holds those numbers."
        ),
        Picture(
            _("Give the 10 to the 3 in the waste, which must go too. The other 3 can wait."),
            "Qc 5h 8d 2s / Ts! - 3d",
            ((WASTE, "3c!"),),
        ),
        _("Clear every card."),
        OPEN_STOCK,
    ),
    Tomb(
        "hawara",
        _("Hawara"),
        (90, 224),
        Treasure("colour", "night"),
        _("How the threes regroup"),
        _(
            "Taking a card from the waste changes what comes up next pass. Take it only if you "
            "can use one of the ringed cards."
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
            "Look a pass ahead. Of the waste cards that you could take, choose the one that "
            "brings up the most useful cards."
        ),
        Picture(
            _(
                "You could take the 9 or the 2. Taking the 2 brings up the 8, and the 9 still "
                "comes up too."
            ),
            piles=(
                (NOW, "4d Qs 9h / 7c Ts 2s! / 8d? 3h Jc"),
                (AFTER, "4d Qs 9h / 7c Ts 8d? / 3h Jc"),
            ),
        ),
    ),
)
