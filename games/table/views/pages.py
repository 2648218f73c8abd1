"""The pages beside the table."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.engine import RULE_SETS
from games.players import preferences
from games.players.identity import visitor
from games.saving import sync
from games.table import addresses, rulebook
from games.table.views.play import named_game
from games.words import rules_title


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    """The same for everyone, so that it can be kept for reading offline."""
    context = {
        "section": "rules",
        "games": rulebook.GAMES,
        "pairs": rulebook.PAIRS,
        "example": rulebook.EXAMPLE,
        "regrouping": rulebook.REGROUPING,
    }
    return render(request, "games/rules.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    """Settings as a page of their own, for play without JavaScript."""
    visitor(request)
    chosen = preferences.read(request)
    playing = RULE_SETS.get(request.GET.get("rules", "")) or preferences.chosen_rules(chosen)
    if request.method != "POST":
        context = {"groups": preferences.GROUPS, "playing": playing}
        return render(request, "games/settings.html", context)

    chosen = preferences.from_form(request.POST)
    wanted = preferences.chosen_rules(chosen)
    back = request.GET.get("back", "")
    if wanted != playing:
        notice = _("The rules changed, so this is a new game of %(rules)s.")
        messages.info(request, notice % {"rules": rules_title(wanted)})
        _leave_game(request)
        back = addresses.dealing(visitor(request).player, wanted, chosen["deals"]).link
    safe = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = redirect(back if safe else "/")
    preferences.write(request, response, chosen)
    return response


def _leave_game(request: HttpRequest) -> None:
    """A change of rules moves on from the game that was on the table, as New game does."""
    player, game_id = visitor(request).player, named_game(request)
    if player and game_id and (game := player.games.unwon().filter(uuid=game_id).first()):
        sync.store(player, replace(sync.Submission.of(game), moved_on=True), timezone.now())
