"""Tags for the frame of every page."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from django import template
from django.core.exceptions import DisallowedHost
from django.templatetags.static import static
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from games.players.language import PARAMETER, active, in_this_language
from games.web.links import whole_address
from kingtut import choosing_language, crawling, i18n
from kingtut.offline.views import LAPIS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

register = template.Library()


@register.simple_tag
def release() -> str:
    return i18n.edition()


@register.simple_tag
def javascript_catalog_url(first_move: bool = False) -> str:
    return i18n.catalog_address(first_move=first_move)


@register.simple_tag
def manifest_url() -> str:
    return reverse("offline:manifest", query=in_this_language())


@register.simple_tag(takes_context=True)
def settings_url(context: template.RequestContext) -> str:
    """Settings, and then back, though not to the address under which a stand-in is kept."""
    request = context.request
    if choosing_language.is_kept(request):
        return reverse("games:settings")
    # A link's code must reach no other address, nor the log of one.
    query = {name: value for name, value in request.GET.items() if name not in (PARAMETER, "code")}
    back = escape_uri_path(request.path) + (f"?{urlencode(query)}" if query else "")
    return reverse("games:settings", query={"back": back})


@register.simple_tag(takes_context=True)
def public_addresses(context: template.RequestContext) -> dict[str, Any] | None:
    """The canonical address of a public page, and its others by `hreflang`."""
    request = context.request
    if request.path not in crawling.public_pages():
        return None
    with suppress(DisallowedHost):
        others = crawling.in_every_language(whole_address(request, request.path))
        own = others[choosing_language.in_address(request) or crawling.READERS_OWN]
        return {"canonical": own, "others": others}
    return None


@register.simple_tag(takes_context=True)
def preview_language(context: template.Context, *words: object) -> str:
    """That of whoever shared the link, if the words are lazy, and so can still be put in it."""
    request = context.get("request")
    can_change = all(isinstance(each, Promise) for each in words)
    return (can_change and request and choosing_language.in_address(request)) or active()


register.filter("borrows_language", choosing_language.is_borrowed)


@register.simple_tag
def site_description() -> "StrOrPromise":
    return gettext_lazy(
        "Play King Tut (Tut’s Tomb) and Pyramid solitaire: deals that can be won, hints that win "
        "them, and no sign-up. Works offline."
    )


@register.simple_tag
def theme_colour() -> str:
    return LAPIS


@register.simple_tag(takes_context=True)
def absolute_static(context: template.RequestContext, name: str) -> str:
    """Link previews need a whole address. Empty on the page that refuses a foreign host."""
    try:
        return whole_address(context.request, static(name))
    except DisallowedHost:
        return ""
