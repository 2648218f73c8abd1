"""Tags for the frame of every page."""

from django import template
from django.core.exceptions import DisallowedHost
from django.templatetags.static import static
from django.urls import reverse

from games.players.language import PARAMETER, in_this_language
from games.web.links import whole_address
from kingtut import i18n
from kingtut.offline.views import LAPIS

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
def language_url(context: template.RequestContext) -> str:
    """Settings, and then back, though not to the address under which a stand-in is kept."""
    request = context.request
    query = None if PARAMETER in request.GET else {"back": request.get_full_path()}
    return reverse("games:settings", query=query)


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
