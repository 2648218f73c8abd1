"""The rules in words, written from the `Rules` values so that they cannot drift from the engine."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from games.deals.proportions import Share
from games.deals.winnable import shipped_shares
from games.engine import RULE_SETS, Rules
from games.engine.layouts import PYRAMID, Layout
from games.engine.rules import Goal
from games.text.words import in_a_list

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_DRAWS = {
    1: _("Each draw turns one card."),
    3: _("Each draw turns three cards, and only the last of them can be played."),
}
_PASSES = {
    0: _("You may go through the stock as often as you like."),
    1: _("You may go through the stock once."),
    2: _("You may go through the stock twice."),
    3: _("You may go through the stock three times."),
}


def describe(rules: Rules) -> list[str]:
    """One sentence for each thing that sets these rules apart."""
    sentences = _layout_in_words(rules.layout)
    if rules.has_stock:
        sentences += [_DRAWS[rules.draw], _PASSES[rules.passes]]
    else:
        sentences.append(_("There is no stock: every card is face up from the start."))
    if rules.open_stock:
        sentences.append(_("The top card of the stock lies face up, and can be played from there."))
    if rules.cover_pairs:
        sentences.append(_("A card can pair with the one free card that still covers it."))
    if rules.clear_all:
        sentences.append(_("You win when all 52 cards are gone."))
    elif rules.goal is Goal.ACES:
        sentences.append(_("You win when the four aces are gone, wherever they lay."))
        sentences.append(_("Each ace needs a queen. Play goes on even if the pyramid is gone."))
    else:
        sentences.append(_("You win when the pyramid is gone."))
    return [str(sentence) for sentence in sentences]


def _layout_in_words(layout: Layout) -> list["StrOrPromise"]:
    sentences: list[StrOrPromise] = []
    if layout.rows != PYRAMID.rows:
        rows = _("From the top, the rows have %(lengths)s cards.")
        sentences.append(rows % {"lengths": in_a_list(layout.rows)})
    if layout.columns:
        sentences.append(
            _(
                "There are also eight columns of three. Only the last card of a column is free, "
                "and any two free cards can pair."
            )
        )
    return sentences


class Variant(NamedTuple):
    rules: Rules
    line: "StrOrPromise"


class Section(NamedTuple):
    """One game, for the rule book, the chooser and its own page."""

    rules: Rules
    line: "StrOrPromise"
    """How it differs from the others, and how else it is known."""
    title: "StrOrPromise"
    """Of its own page. Search engines show this and the description."""
    description: "StrOrPromise"
    variants: tuple[Variant, ...] = ()
    leads: bool = False
    """The chooser shows it at once, and not under More games."""


GAMES = (
    Section(
        RULE_SETS["king-tut"],
        _("Also called Tut’s Tomb. Draw three at a time, as often as you like."),
        _("Play King Tut (Tut’s Tomb)"),
        _(
            "King Tut, or Tut’s Tomb, is the pyramid solitaire that draws three cards at a time. "
            "Play free, on deals that can be won, with no sign-up."
        ),
        (Variant(RULE_SETS["king-tut-draw-1"], _("One card at a time, as often as you like.")),),
        leads=True,
    ),
    Section(
        RULE_SETS["pyramid"],
        _("The classic, and the kindest. A card can pair with the one that covers it."),
        _("Play Pyramid solitaire"),
        _(
            "Classic Pyramid solitaire: pair cards that make 13, in one pass, three or as many as "
            "you like. Play free, on deals that can be won, with no sign-up."
        ),
        (
            Variant(RULE_SETS["pyramid-1-pass"], _PASSES[1]),
            Variant(RULE_SETS["pyramid-unlimited"], _PASSES[0]),
        ),
        leads=True,
    ),
    Section(
        RULE_SETS["relaxed-pyramid"],
        _("The rules of Microsoft Solitaire Collection. The stock’s top card is in play."),
        _("Play Relaxed Pyramid, with Microsoft’s rules"),
        _(
            "Pyramid solitaire with the rules and scoring of Microsoft Solitaire Collection. "
            "Play free, on deals that can be won, with no adverts and no sign-up."
        ),
        leads=True,
    ),
    Section(
        RULE_SETS["giza"],
        _("Every card is face up, so there is no luck. Michael Keller’s game."),
        _("Play Giza solitaire"),
        _(
            "Giza is the pyramid solitaire with eight columns in place of a stock, and every card "
            "face up. Play free, on deals that can be won, with no sign-up."
        ),
        leads=True,
    ),
    Section(
        RULE_SETS["four-aces"],
        _("Microsoft’s rules, but you need only clear the four aces."),
        _("Play Four Aces, a Pyramid card challenge"),
        _(
            "Pyramid solitaire in which only the four aces must go, as in Microsoft’s card "
            "challenges. Play free, on deals that can be won, with no sign-up."
        ),
    ),
    Section(
        RULE_SETS["triangle"],
        _("The pyramid upside down, and all 52 cards must go."),
        _("Play Triangle solitaire"),
        _(
            "Triangle is pyramid solitaire upside down, and all 52 cards must go. "
            "Play free, on deals that can be won, with no sign-up."
        ),
    ),
    Section(
        RULE_SETS["tuts-tomb-1990"],
        _("King Tut as it came with Windows. A card can pair with the one that covers it."),
        _("Play Tut’s Tomb, with the rules of 1990"),
        _(
            "Tut’s Tomb with the rules of Microsoft’s Entertainment Pack for Windows. "
            "Play free, on deals that can be won, with no sign-up."
        ),
    ),
    Section(
        RULE_SETS["strict-pyramid"],
        _("Like Relaxed Pyramid, but all 52 cards must go."),
        _("Play Strict Pyramid"),
        _(
            "The pyramid solitaire in which the stock and the waste must be cleared too. "
            "Play free, on deals that can be won, with no sign-up."
        ),
    ),
)


def family_of(name: str) -> list[Variant]:
    """The game that a rule set belongs to, followed by that game's variants."""
    families = ([Variant(game.rules, game.line), *game.variants] for game in GAMES)
    return next(family for family in families if any(each.rules.name == name for each in family))


def shares() -> list[tuple[Rules, Share]]:
    """How many deals of each rule set can be won.

    The site's surveys are left out, so that the page needs no database and can be kept offline.
    """
    return [(rules, shipped_shares()[name]) for name, rules in RULE_SETS.items()]
