"""The engine's cards, rule sets and refusals in the player's language."""

from collections.abc import Iterable
from typing import Protocol

from django.utils import translation

from games.engine import Card, EngineError, Rules, cards
from games.engine.messages import Message, listed


class Coded(Protocol):
    """A reason code with its cards: the engine's `Refusal`, or the solver's `Obstacle`."""

    @property
    def message(self) -> Message: ...


def explain(reason: Coded | Exception) -> str:
    """A sentence without its full stop. An error that was raised with plain text keeps it."""
    if isinstance(reason, EngineError) and isinstance(reason.message, Message):
        return reason.message.render(translation)
    if isinstance(reason, Exception):
        return str(reason)
    return reason.message.render(translation)


def explain_with_full_stop(reason: Coded | Exception) -> str:
    # Translators: adds the full stop to a whole sentence, such as "The stock is empty".
    return translation.gettext("%(sentence)s.") % {"sentence": explain(reason)}


def card_name(card: Card) -> str:
    """`9 of clubs`."""
    return cards.card_name(card).render(translation)


def the_card(card: Card) -> str:
    """`the 9 of clubs`, for a placeholder in a sentence."""
    return cards.the_card(card).render(translation)


def rank_name(value: int) -> str:
    """`ace`, or `9`."""
    return translation.gettext(cards.RANK_NAMES[value - 1])


def rules_title(rules: Rules) -> str:
    return translation.gettext(rules.title)


def in_a_list(items: Iterable[object]) -> str:
    """`a, b and c`, of words that are already in the player's language."""
    return listed([Message("%(item)s", item=item) for item in items]).render(translation)
