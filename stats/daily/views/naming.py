"""The form for a nickname, which Today and each rankings page have."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.players.identity import visitor
from games.web.forms import posted
from stats.daily import pushes
from stats.daily.forms import ProfileForm
from stats.daily.models import Profile


def page_with_name(
    request: HttpRequest, template: str, context: Callable[[], dict[str, Any]], now: datetime
) -> HttpResponse:
    """Save the form and return to the page, or show the page with what is wrong."""
    player = visitor(request).player
    profile = Profile.of(player) if player else None
    # Read now, since validating the form changes the profile.
    name = profile.name if profile else None
    form = ProfileForm(posted(request), instance=profile)
    if form.is_valid():
        messages.success(request, _save(request, form, now))
        return redirect(request.path)
    own = {"section": "today", "form": form, "name": name}
    return render(request, template, context() | own, status=400 if form.errors else 200)


def _save(request: HttpRequest, form: ProfileForm, now: datetime) -> str:
    """Says how the player now appears."""
    form.instance.player = visitor(request).enrol()
    profile = form.save()
    pushes.announce_open_days(now)
    if profile.off_board:
        return _("Saved. You are off the board.")
    return _("Saved. You appear as %(name)s.") % {"name": profile.name}
