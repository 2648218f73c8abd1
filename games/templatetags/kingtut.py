"""Tags and filters for the site's templates."""

from collections.abc import Container, Iterable, Mapping
from html import escape

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine.cards import PACK, Card
from games.players import preferences
from games.table import wording
from games.table.board import Button
from games.table.pictures import picture_of
from games.table.shapes import shape_of
from games.text import words
from games.web.modules import bundled, imports_of

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    """A drawing from `icons.svg`. It is decoration: the words beside it carry the meaning."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.simple_tag
def bundle(path: str) -> str:
    """Like `static`, for a file that is bundled."""
    return static(bundled(path))


@register.simple_tag
def module_script(path: str) -> SafeString:
    """A module, with its imports preloaded: one round trip instead of one for each level.

    They are of low priority because the server's own markup makes the first paint.
    """
    urls = ((static(module),) for module in imports_of(bundled(path)))
    preloads = format_html_join(
        "", '<link rel="modulepreload" href="{}" fetchpriority="low">', urls
    )
    script = '<script type="module" src="{}" fetchpriority="low"></script>{}'
    return format_html(script, bundle(path), preloads)


def _face(card: str) -> SafeString:
    rank = card[0]
    suit = card[1]
    return format_html(
        '<svg viewBox="0 0 100 142" aria-hidden="true"><use class="rank" href="#r{rank}"/>'
        '<use class="pip" href="#s{suit}"/><use class="art" href="#{art}"/></svg>',
        rank=rank,
        suit=suit,
        art=f"e{rank}" if rank in "JQK" else f"s{suit}",
    )


_FACES = {str(card): _face(str(card)) for card in PACK}


@register.filter
def face(card: object) -> SafeString:
    """The picture on a card, from `games/pack.svg`."""
    return _FACES[str(card)]


@register.filter
def chip(card: Card) -> SafeString:
    """A card as small as a word. The twin of `chip` in `static/js/table/chips.js`."""
    return format_html(
        '<span class="chip" data-suit="{suit}"><svg viewBox="0 0 100 62" aria-hidden="true">'
        '<use href="#r{rank}"/><use href="#s{suit}"/></svg></span>',
        rank=str(card)[0],
        suit=card.suit,
    )


@register.simple_tag
def cards(buttons: Iterable[Button], picked: str, hinted: Container[str], bare: bool) -> SafeString:
    """The board's cards. They are `bare` of pictures for a page that has those already.

    A template loop costs more than all the rest of a move.
    """
    tags = (_tag(each, each.card == picked, each.card in hinted, bare) for each in buttons)
    return SafeString("\n".join(tags))


def _tag(button: Button, picked: bool, hinted: bool, bare: bool) -> str:
    card, pile, area, row, col, across, shown, label, tabindex = button
    states = ' data-picked aria-pressed="true" autofocus' if picked else ""
    if hinted:
        states += " data-hint"
    picture = "" if bare else _FACES[card]
    # Only the label is translated. The other values are cards, numbers and fixed words.
    return (
        f'<button class="card" id="card-{card}" name="card" value="{card}" data-card="{card}" '
        f'data-pile="{pile}" data-area="{area}" data-row="{row}" data-col="{col}" '
        f'data-across="{across}" data-face="{shown}" aria-label="{escape(label)}" '
        f'tabindex="{tabindex}"{states}>{picture}</button>'
    )


register.filter("shape", shape_of)
register.filter("picture", picture_of)
register.filter("progress", wording.progress)
register.filter("levels", wording.levels)
register.filter("clock", wording.clock)
register.filter("card_name", words.card_name)
register.filter("rules_title", words.rules_title)
register.filter("chosen_rules", preferences.chosen_rules)


@register.simple_tag
def setting_value(name: str, chosen: Mapping[str, str]) -> str:
    return chosen[name]
