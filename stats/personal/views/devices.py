"""Linking a second device, unlinking this one, and erasing everything."""

from typing import Any

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games.players import limits
from games.players.identity import visitor
from games.web.errors import Refused
from stats.personal import linking
from stats.personal.forms import LinkForm

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@page_or_form
def code(request: HttpRequest) -> HttpResponse:
    """Makes a code and shows it, once: only its hash is kept."""
    if request.method != "POST":
        return redirect("personal:link")
    try:
        limits.spend(request, limits.LINK_CODES)
        player = visitor(request).enrol()
    except Refused as refusal:
        return _link_page(request, "", refusal.message, refusal.status)
    new_code = linking.new_code(player, timezone.now())
    address = request.build_absolute_uri(reverse("personal:link"))
    picture = segno.make_qr(f"{address}?code={new_code}", error="m")
    context = {
        "code": new_code,
        "address": address,
        "qr": picture.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None),
        "minutes": linking.LIFETIME.seconds // 60,
        "devices": player.keys.count(),
    }
    return _page(request, "code", _("Link another device"), context)


@require_safe
def status(request: HttpRequest) -> HttpResponse:
    """Polled by the page that shows a code, until the code is used or out of date."""
    player = visitor(request).player
    if player and linking.has_valid_code(player, timezone.now()):
        return HttpResponse(status=204)
    linked = player is not None and str(player.keys.count()) != request.GET.get("devices")
    context = {"linked": linked}
    return render(request, "stats/personal/code_ended.html", context, status=HTMX_STOP_POLLING)


@page_or_form
def link(request: HttpRequest) -> HttpResponse:
    """A QR code leads here with its code filled in. Only the player's own press links anything."""
    caller = visitor(request)
    if request.method != "POST":
        return _link_page(request, request.GET.get("code", ""))
    form = LinkForm(request.POST)
    typed = request.POST.get("code", "")
    try:
        limits.spend(request, limits.LINK_GUESSES)
        if not form.is_valid():
            return _link_page(request, typed, str(form.errors["code"][0]), 400)
        caller.join(linking.redeem(form.cleaned_data["code"], caller.player, timezone.now()))
    except linking.LinkError as error:
        return _link_page(request, typed, str(error), 400)
    except Refused as refusal:
        return _link_page(request, typed, refusal.message, refusal.status)
    messages.success(request, _("Linked. Both devices now share these games."))
    return redirect("personal:overview")


@page_or_form
def unlink(request: HttpRequest) -> HttpResponse:
    caller = visitor(request)
    if request.method != "POST":
        return _page(request, "unlink", _("Unlink this browser"), _other_devices(request))
    if caller.player:
        # A code left on this browser's screen would let its next user back in.
        linking.revoke_code(caller.player)
    caller.unlink(timezone.now())
    messages.success(request, _("This browser is unlinked, and starts afresh."))
    return redirect("personal:overview")


@page_or_form
def erase(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, "erase", _("Erase everything"), _other_devices(request))
    visitor(request).erase(timezone.now())
    messages.success(request, _("Everything is erased, here and on the server."))
    return redirect("personal:overview")


def _other_devices(request: HttpRequest) -> dict[str, int]:
    player = visitor(request).player
    return {"others": player.keys.count() - 1 if player else 0}


def _link_page(
    request: HttpRequest, typed: str, problem: str = "", status: int = 200
) -> HttpResponse:
    context = {"code": typed, "problem": problem}
    return _page(request, "link", _("Link this device"), context, status)


def _page(
    request: HttpRequest, name: str, title: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    frame = {"section": "stats", "title": title}
    return render(request, f"stats/personal/{name}.html", frame | context, status=status)
