"""Linking a second device, unlinking this one, and erasing everything."""

from typing import Any

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games.players import limits
from games.players.identity import visitor
from games.web.refusals import Refused
from stats.personal import linking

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
        return _link_form(request, "", refusal.message, refusal.status)
    issued = linking.issue(player, timezone.now())
    address = request.build_absolute_uri(reverse("personal:link"))
    picture = segno.make_qr(f"{address}?code={issued}", error="m")
    context = {
        "code": issued,
        "address": address,
        "qr": picture.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None),
        "minutes": linking.LIFETIME.seconds // 60,
        "devices": player.keys.count(),
    }
    return _page(request, "code", "Link another device", context)


@require_safe
def status(request: HttpRequest) -> HttpResponse:
    """Polled by the page that shows a code, until the code is used or out of date."""
    player = visitor(request).player
    if player and linking.is_open(player, timezone.now()):
        return HttpResponse(status=204)
    linked = player and str(player.keys.count()) != request.GET.get("devices")
    context = {"linked": linked}
    return render(request, "stats/personal/code_ended.html", context, status=HTMX_STOP_POLLING)


@page_or_form
def link(request: HttpRequest) -> HttpResponse:
    """A QR code leads here with its code filled in. Only the player's own press links anything."""
    caller = visitor(request)
    if request.method != "POST":
        return _link_form(request, request.GET.get("code", ""))
    typed = request.POST.get("code", "")
    try:
        limits.spend(request, limits.LINK_GUESSES)
        caller.join(linking.redeem(typed, caller.player, timezone.now()))
    except linking.LinkError as error:
        return _link_form(request, typed, str(error), 400)
    except Refused as refusal:
        return _link_form(request, typed, refusal.message, refusal.status)
    messages.success(request, "Linked. Both devices now share these games.")
    return redirect("personal:overview")


@page_or_form
def unlink(request: HttpRequest) -> HttpResponse:
    caller = visitor(request)
    if request.method != "POST":
        return _page(request, "unlink", "Unlink this browser", _others(request))
    if caller.player:
        # A code left on this browser's screen would let its next user back in.
        linking.withdraw(caller.player)
    caller.unlink(timezone.now())
    messages.success(request, "This browser is unlinked, and starts afresh.")
    return redirect("personal:overview")


@page_or_form
def erase(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, "erase", "Erase everything", _others(request))
    visitor(request).erase(timezone.now())
    messages.success(request, "Everything is erased, here and on the server.")
    return redirect("personal:overview")


def _others(request: HttpRequest) -> dict[str, int]:
    player = visitor(request).player
    return {"others": player.keys.count() - 1 if player else 0}


def _link_form(
    request: HttpRequest, typed: str, problem: str = "", status: int = 200
) -> HttpResponse:
    return _page(request, "link", "Link this device", {"code": typed, "problem": problem}, status)


def _page(
    request: HttpRequest, name: str, title: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    frame = {"section": "stats", "title": title}
    return render(request, f"stats/personal/{name}.html", frame | context, status=status)
