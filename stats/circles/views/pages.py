"""What the pages of circles and of challenges share."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Player
from games.players import limits
from games.players.identity import visitor
from games.players.language import in_this_language
from games.web.errors import Refused
from games.web.forms import posted
from games.web.links import qr_code, whole_address
from stats.circles.forms import JoinForm
from stats.circles.joining import JoinError
from stats.circles.models.groups import Seat
from stats.daily.models import Profile


def page(
    request: HttpRequest, name: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    template = f"stats/circles/{name}.html"
    return render(request, template, {"section": "friends"} | context, status=status)


def question(request: HttpRequest, title: str, words: str, action: str, back: str) -> HttpResponse:
    """Asks before something that cannot be taken back. A POST to the same address agrees."""
    return page(
        request, "question", {"title": title, "words": words, "action": action, "back": back}
    )


def form_page(
    request: HttpRequest,
    form: forms.Form,
    rate: limits.Rate,
    act: Callable[[Player, str], HttpResponse],
    show: Callable[[int], HttpResponse],
) -> HttpResponse:
    """Act on a form of one name, or show its page with what was typed and what is wrong."""
    if not form.is_valid():
        return show(400 if form.is_bound else 200)
    [(field, name)] = form.cleaned_data.items()
    try:
        limits.spend(request, rate)
        return act(visitor(request).enrol(), name)
    except JoinError as error:
        form.add_error(field, str(error))
        return show(400)
    except Refused as refusal:
        form.add_error(field, refusal.message)
        return refusal.apply_headers(show(refusal.status))


def join_form(request: HttpRequest, seat: Seat | None) -> JoinForm:
    """Someone who is joining is offered the name that they last used.

    Someone who has a seat is shown only a name that is saved, since they may never press Save.
    """
    name = seat.chosen_name if seat else _last_nickname(visitor(request).player)
    return JoinForm(posted(request), initial={"nickname": name})


def _last_nickname(player: Player | None) -> str:
    if not player:
        return ""
    members, rivals = (
        seats.exclude(nickname="").order_by().values_list("joined_at", "nickname")
        for seats in (player.member_seats, player.rival_seats)
    )
    latest = members.union(rivals).order_by("-joined_at").first()
    return latest[1] if latest else Profile.of(player).nickname


def invitation(request: HttpRequest, path: str, words: str) -> dict[str, str]:
    address = whole_address(request, f"{path}?{urlencode(in_this_language())}")
    return {"address": address, "qr": qr_code(address), "words": words}
