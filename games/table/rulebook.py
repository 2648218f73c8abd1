"""The rules in words, written from the `Rules` values so that they cannot drift from the engine."""

from typing import NamedTuple

from games.engine import RULE_SETS, Rules
from games.engine.cards import KING, RANKS

_TIMES = {1: "once", 2: "twice", 3: "three times"}


def describe(rules: Rules) -> list[str]:
    """One sentence for each of the five switches that a player needs to know about."""
    sentences = [
        "Each draw turns three cards, and only the last of them can be played."
        if rules.draw == 3
        else "Each draw turns one card.",
        f"You may go through the stock {_TIMES[rules.passes]}."
        if rules.passes
        else "You may go through the stock as often as you like.",
    ]
    if rules.open_stock:
        sentences.append("The top card of the stock lies face up, and can be played from there.")
    if rules.cover_pairs:
        sentences.append("A card can pair with the one free card that still covers it.")
    goal = "all 52 cards are gone" if rules.clear_all else "the pyramid is gone"
    return [*sentences, f"You win when {goal}."]


class Entry(NamedTuple):
    rules: Rules
    also: str
    variants: tuple[Rules, ...] = ()

    @property
    def sentences(self) -> list[str]:
        return describe(self.rules)


GAMES = (
    Entry(RULE_SETS["king-tut"], "Also called Tut’s Tomb.", (RULE_SETS["king-tut-draw-1"],)),
    Entry(
        RULE_SETS["pyramid"],
        "The best-known form, and the kindest.",
        (RULE_SETS["pyramid-1-pass"], RULE_SETS["pyramid-unlimited"]),
    ),
    Entry(RULE_SETS["relaxed-pyramid"], "Pyramid as Microsoft Solitaire Collection plays it."),
    Entry(RULE_SETS["strict-pyramid"], "Pyramid as PySolFC plays it."),
)

PAIRS = [
    [(f"{RANKS[value - 1]}{suit}", value) for value, suit in ((low, "s"), (KING - low, "h"))]
    for low in range(1, 7)
] + [[("Kc", KING)]]
"""Each way to make 13, as cards with their values."""

EXAMPLE = [
    [(card, card in ("4c", "9d", "Kh"), card in ("4c", "9d")) for card in row]
    for row in (["Qs"], ["7h", "2c"], ["Jd", "5s", "3h"], ["4c", "9d", "Kh", ""])
]
"""A small pyramid for the diagram: each card, whether it is free, and whether it is paired."""


def _in_threes(cards: list[str]) -> list[list[str]]:
    return [cards[at : at + 3] for at in range(0, len(cards), 3)]


_STOCK = ["2s", "8h", "6c", "Qd", "5c", "Ts", "Ah"]
REGROUPING = (
    ("This pass brings up the 6, the 10 and the ace.", _in_threes(_STOCK)),
    (
        "Take the 6, and the next pass brings up the queen.",
        _in_threes([card for card in _STOCK if card != "6c"]),
    ),
)
