"""What a member may change in a circle, and what only its keeper may."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.players import limits
from games.players.identity import visitor
from games.web.errors import Refused
from games.web.forms import page_or_form, posted
from stats.circles import joining
from stats.circles.forms import CircleForm, JoinForm
from stats.circles.models import Member, named
from stats.circles.views import pages
from stats.daily import pushes

View = Callable[..., HttpResponse]


def for_member(view: View) -> View:
    """Gives a view the visitor's seat, which cannot change while a POST is acted on."""

    @wraps(view)
    def wrapper(request: HttpRequest, pk: int, **address: Any) -> HttpResponse:
        seats = Member.objects.filter(circle=pk, player=visitor(request).player)
        seats = seats.select_related("circle", "player__profile")
        with ExitStack() as held:
            member = seats.first()
            if member and request.method == "POST":
                limits.spend(request, limits.JOINS)
                held.enter_context(joining.changing(member.player))
                member = seats.first()
            if member:
                return view(request, member, **address)
        messages.info(request, _("You are not in that circle."))
        return redirect("circles:list")

    return page_or_form(wrapper)


def _check_keeper(member: Member) -> None:
    if not member.is_keeper:
        raise Refused(403, _("Only the circle’s keeper can do that."))


def _settings_of(member: Member) -> str:
    return reverse("circles:settings", args=[member.circle_id])


@for_member
def settings(request: HttpRequest, member: Member) -> HttpResponse:
    """Its own form renames the circle."""
    circle = member.circle
    form = CircleForm(posted(request), initial={"name": circle.name})
    if form.is_bound:
        _check_keeper(member)
    if form.is_valid():
        circle.name = form.cleaned_data["name"]
        circle.save(update_fields=["name"])
        return redirect(circle)
    keeper, *others = named(circle.members.select_related("player__profile")) or [member]
    context = {
        "title": circle.name,
        "circle": circle,
        "form": form,
        "own_form": JoinForm(initial={"nickname": member.chosen_name}),
        "keeper": keeper,
        "is_keeper": keeper == member,
        "others": others,
    }
    return pages.page(request, "settings", context, 400 if form.is_bound else 200)


@for_member
def leave(request: HttpRequest, member: Member) -> HttpResponse:
    name = {"name": member.circle.name}
    if request.method == "POST":
        member.delete()
        messages.success(request, _("You have left “%(name)s”.") % name)
        return redirect("circles:list")
    heir = member.circle.members.exclude(pk=member.pk).first()
    if not heir:
        words = _("You are its only member, so it will be deleted.")
    elif member.is_keeper:
        words = _("%(name)s will keep it. Its link lets you back in.") % {"name": heir.name}
    else:
        words = _("Your games stay yours. The circle’s link lets you back in.")
    title = _("Leave “%(name)s”?") % name
    return pages.question(request, title, words, _("Leave"), _settings_of(member))


@for_member
def remove(request: HttpRequest, member: Member, member_pk: int) -> HttpResponse:
    _check_keeper(member)
    other = member.circle.members.exclude(pk=member.pk).filter(pk=member_pk).first()
    if not other:
        return redirect(_settings_of(member))
    name = {"name": other.name}
    if request.method == "POST":
        other.delete()
        # Otherwise they could simply join again.
        member.circle.change_link()
        messages.success(request, _("%(name)s is no longer in the circle.") % name)
        return redirect(_settings_of(member))
    words = _("The circle gets a new link, so that they cannot join again. Everyone else stays.")
    title = _("Remove %(name)s?") % name
    return pages.question(request, title, words, _("Remove"), _settings_of(member))


@for_member
def change_link(request: HttpRequest, member: Member) -> HttpResponse:
    _check_keeper(member)
    circle = member.circle
    if request.method == "POST":
        circle.change_link()
        pushes.announce_open_days(timezone.now())
        messages.success(request, _("The circle has a new link."))
        return redirect(circle)
    words = _("The old link and its QR code stop working. Everyone who has joined stays.")
    title = _("Change the link?")
    return pages.question(request, title, words, _("Change the link"), _settings_of(member))


@for_member
def delete(request: HttpRequest, member: Member) -> HttpResponse:
    _check_keeper(member)
    name = {"name": member.circle.name}
    if request.method == "POST":
        member.circle.delete()
        messages.success(request, _("“%(name)s” is deleted.") % name)
        return redirect("circles:list")
    words = _("It goes for every member, and cannot be brought back. Nobody loses a game.")
    title = _("Delete “%(name)s”?") % name
    return pages.question(request, title, words, _("Delete the circle"), _settings_of(member))
