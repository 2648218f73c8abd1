"""What each chamber asks of the player, and the whole journey as scripts are given it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from games.journey import chambers
from games.journey.chambers import Chamber
from games.journey.tombs import TOMBS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Lesson(NamedTuple):
    """What a chamber of the first tomb says throughout, and the kind of move that it outlines."""

    words: StrOrPromise
    outlines: str = ""


class Room(NamedTuple):
    """What a chamber's cards need of the table, for `static/css/journey/chamber.css`."""

    rows: int
    """With one to spare, so that words lie on no card. A full layout has no room for that one."""
    lens_lines: int
    """0 where the lens shows threes."""
    passes: int


FEWEST_ROWS = 4
LENS_LINE = 8

LESSONS = (
    Lesson(_("Two cards that add up to 13 go together. Tap one, then the other."), "all"),
    Lesson(_("A card is free once nothing lies on it. So is the top card of the waste.")),
    Lesson(_("A king is 13 by itself, so one tap takes it."), "king"),
    Lesson(_("An ace is 1, a jack 11 and a queen 12. So A goes with Q, and 2 with J."), "court"),
    Lesson(_("No pair? Tap the stock to draw a card. It can pair with any free card."), "draw"),
    Lesson(_("Only the pyramid must go. Draw until a partner comes up.")),
    Lesson(_("When the stock runs out, tap its place to turn the waste over."), "recycle"),
    Lesson(_("The three gold ankhs become your stars. A hint or a losing move costs one.")),
    Lesson(_("King Tut draws three cards at a time. Only the top one plays."), "draw"),
)


def task_of(chamber: Chamber) -> str:
    """What is said before the first move."""
    tomb = TOMBS[chamber.tomb - 1]
    if chamber.is_last:
        # Translators: the goal is a whole sentence.
        return _("A whole deal. %(goal)s") % {"goal": tomb.goal}
    if chamber.tomb == 1:
        return str(LESSONS[chamber.number - 1].words)
    if chamber.id == "2-2":
        return str(_("The small cards show you the whole waste and stock, in order."))
    return str(tomb.idea) if chamber.number == 1 else f"{tomb.goal} {tomb.rule}".strip()


def room_for(chamber: Chamber) -> Room:
    position = chamber.start.position
    rules = position.rules
    slots = zip(rules.layout.slots, position.pyramid, strict=True)
    rows = max((slot.row + 2 for slot, card in slots if card), default=0)
    singles = len(position.stock + position.waste) if rules.draw == 1 else 0
    return Room(
        max(rows, FEWEST_ROWS) if rules.is_usual else len(rules.layout.rows) + 1,
        math.ceil(singles / LENS_LINE),
        rules.passes,
    )


def for_scripts() -> list[dict[str, Any]]:
    """As `static/js/game/route.js` reads them. Each page carries all, for use offline."""
    return [
        {"name": tomb.name, "chambers": list(map(_for_scripts, chambers.in_tomb(number)))}
        for number, tomb in enumerate(TOMBS, start=1)
    ]


def _for_scripts(chamber: Chamber) -> dict[str, Any]:
    in_lesson = chamber.tomb == 1 and not chamber.is_last
    return {
        "code": chamber.code,
        "task": task_of(chamber),
        "showsEveryCard": chamber.shows_every_card,
        "room": room_for(chamber),
        "outlines": LESSONS[chamber.number - 1].outlines if in_lesson else None,
    }
