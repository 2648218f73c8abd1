"""Words that are kept untranslated until someone reads them, since the engine has no Django.

`str(message)` is English, and `games.text.words` gives the player's language. `Message` is
imported as `_`, and the functions here have gettext's names, so that `makemessages` finds every
text.
"""

from __future__ import annotations

from collections.abc import Sequence
from gettext import NullTranslations
from typing import Protocol


class Translations(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


ENGLISH = NullTranslations()


class Message:
    """A text with named placeholders, and their values, which may be messages too."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translations: Translations) -> str:
        values = {
            name: value.render(translations) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return self._translated(translations) % values

    def _translated(self, translations: Translations) -> str:
        return translations.gettext(self.template)

    def __str__(self) -> str:
        return self.render(ENGLISH)


class Sentence(Message):
    """A message with a capital, which one that opens with a card would otherwise lack."""

    def __init__(self, message: Message) -> None:
        self.message = message

    def render(self, translations: Translations) -> str:
        text = self.message.render(translations)
        return text[:1].upper() + text[1:]


class _Plural(Message):
    def __init__(self, singular: str, plural: str, count: int, /, **values: object) -> None:
        super().__init__(singular, **values)
        self.plural = plural
        self.count = count

    def _translated(self, translations: Translations) -> str:
        return translations.ngettext(self.template, self.plural, self.count)


_ = Message


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """A message whose form depends on a count."""
    return _Plural(singular, plural, count, **values)


def gettext_noop(text: str) -> str:
    """Mark a plain string that `games.text.words` will translate."""
    return text


def listed(items: Sequence[Message]) -> Message:
    """`a`, `a and b`, or `a, b and c`."""
    if len(items) == 1:
        return items[0]
    if len(items) == 2:
        # Translators: the end of a list of cards.
        return _("%(first)s and %(last)s", first=items[0], last=items[1])
    # Translators: a list of three or more cards.
    return _("%(first)s, %(others)s", first=items[0], others=listed(items[1:]))
