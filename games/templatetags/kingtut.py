"""Tags and filters for the site's templates."""

from collections.abc import Mapping

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games import preferences, wording
from games.engine import Rules
from games.engine.cards import PACK
from games.modules import imports_of

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    """A drawing from `icons.svg`. It is decoration: the words beside it carry the meaning."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.simple_tag
def module_script(path: str) -> SafeString:
    """A module, with its imports preloaded: one round trip instead of one for each level."""
    urls = ((static(module),) for module in imports_of(path))
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', urls)
    return format_html('<script type="module" src="{}"></script>{}', static(path), preloads)


def _face(card: str) -> SafeString:
    rank, suit = card
    return format_html(
        '<svg viewBox="0 0 100 142" aria-hidden="true"><use class="rank" href="#r{}"/>'
        '<use class="pip" href="#s{}"/><use class="art" href="#{}"/></svg>',
        *(rank, suit, f"e{rank}" if rank in "JQK" else f"s{suit}"),
    )


_FACES = {str(card): _face(str(card)) for card in PACK}


@register.filter
def face(card: object) -> SafeString:
    """The picture on a card, from `games/pack.svg`."""
    return _FACES[str(card)]


register.filter("clock", wording.clock)


@register.simple_tag
def setting_value(name: str, chosen: Mapping[str, str], playing: Rules) -> str:
    """Settings show the rules that are on the table, whatever was chosen before."""
    return preferences.CHOOSING[playing.name].get(name, chosen[name])
