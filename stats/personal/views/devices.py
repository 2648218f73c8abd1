"""Linking a second device, unlinking this one, and erasing everything."""

import math
import re
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games.models import Player
from games.players import limits
from games.players.identity import visitor
from games.puzzles import tries
from games.web.errors import Refused
from games.web.forms import page_or_form
from games.web.links import qr_code
from stats.daily.models import Profile
from stats.personal import linking
from stats.personal.forms import LinkForm

CODE_COOKIE = "kingtut_link_code"
"""The server keeps only a code's hash, so the browser holds the code for the page that shows it."""


@page_or_form
def code(request: HttpRequest) -> HttpResponse:
    """A POST makes a code. A GET shows it or, after that, how it ended."""
    if request.method == "POST":
        return _make_code(request)
    if "devices" not in request.GET:
        return redirect("personal:link")
    player, shown = visitor(request).player, request.COOKIES.get(CODE_COOKIE, "")
    time_left = linking.time_left(player, shown, timezone.now())
    if not player or not time_left:
        return _page(request, "code", _("Link another device"), _ending(request))
    address = request.build_absolute_uri(reverse("personal:link"))
    before = {"devices": player.keys.count(), "nickname": _nickname(player)}
    context = {
        "code": shown,
        "address": address,
        "qr": qr_code(f"{address}?code={shown}"),
        "minutes": math.ceil(time_left.total_seconds() / limits.MINUTE),
        "status_address": reverse("personal:status", query=before),
    }
    return _page(request, "code", _("Link another device"), context)


def _make_code(request: HttpRequest) -> HttpResponse:
    try:
        limits.spend(request, limits.LINK_CODES)
        player = visitor(request).enrol()
    except Refused as refusal:
        return refusal.apply_headers(_link_page(request, "", refusal.message, refusal.status))
    response = redirect(reverse("personal:code", query={"devices": player.keys.count()}))
    response.set_cookie(
        CODE_COOKIE,
        linking.new_code(player, timezone.now()),
        max_age=linking.LIFETIME,
        path=request.path,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response


@require_safe
def status(request: HttpRequest) -> HttpResponse:
    """Polled by the page that shows a code, until the code is used or out of date."""
    player = visitor(request).player
    if player and linking.has_valid_code(player, timezone.now()):
        return HttpResponse(status=204)
    context = _ending(request)
    return render(request, "stats/personal/code_ended.html", context, status=HTMX_STOP_POLLING)


def _ending(request: HttpRequest) -> dict[str, Any]:
    """What became of a code. The address says how things stood when it was shown."""
    player = visitor(request).player
    devices = request.GET.get("devices", "")
    if not (player and re.fullmatch("[0-9]{1,9}", devices) and player.keys.count() > int(devices)):
        return {"linked": False}
    return {"linked": True, "note": _nickname_note(player, request.GET.get("nickname", ""))}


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
        with linking.redeeming(form.cleaned_data["code"], caller.player, timezone.now()) as maker:
            nicknames = [_nickname(maker), _nickname(caller.player)]
            joined = caller.join(maker)
    except linking.LinkError as error:
        return _link_page(request, typed, str(error), 400)
    except Refused as refusal:
        return refusal.apply_headers(_link_page(request, typed, refusal.message, refusal.status))
    limits.refund(request, limits.LINK_GUESSES)
    messages.success(request, _("Linked. Both devices now share these games."))
    if note := _nickname_note(joined, *nicknames):
        messages.info(request, note)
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
    response = redirect("personal:overview")
    tries.forget(response)
    return response


def _nickname(player: Player | None) -> str:
    return Profile.of(player).nickname if player else ""


def _nickname_note(player: Player, *before: str) -> str:
    """Says which nickname a link has kept, if it has dropped one of those from before."""
    kept = _nickname(player)
    dropped = next((name for name in before if name and name != kept), None)
    if not kept or not dropped:
        return ""
    message = _("Each device had a nickname. You now appear as “%(kept)s”, and not “%(dropped)s”.")
    return message % {"kept": kept, "dropped": dropped}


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
