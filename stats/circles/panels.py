"""What circles and challenges add to the summary of a win. `settings.WIN_PANELS` names them."""

from datetime import datetime

from django.db.models import Count, F, FilteredRelation, Q
from django.http import HttpRequest
from django.template.loader import render_to_string

from games.models import Deal, Game
from stats.circles.contests import contests_of
from stats.circles.models import Circle, Rival
from stats.daily.models import Entry

SHOWN = 3


def places(request: HttpRequest, game: Game, now: datetime) -> str | None:
    """The player's place in their busiest circles, where somebody else has played this daily."""
    if game.deal.shelf != Deal.Shelf.DAILY:
        return None
    entry = Entry.objects.filter(player=game.player_id, daily__deal=game.deal_id, won=True).first()
    if not entry:
        return None
    on_the_daily = Q(members__player__entries__daily=entry.daily_id)
    circles = list(
        Circle.objects.filter(pk__in=game.player.member_seats.values("circle"))
        .annotate(theirs=FilteredRelation("members__player__entries", condition=on_the_daily))
        .annotate(
            players=Count("theirs"),
            ahead=Count("theirs", filter=Q(theirs__sort_key__lt=entry.sort_key)),
            level=Count("theirs", filter=Q(theirs__sort_key=entry.sort_key)),
        )
        .annotate(rank=F("ahead") + 1, joint=Q(level__gt=1))
        .filter(players__gt=1)
        .order_by("-players", "pk")[:SHOWN]
    )
    if not circles:
        return None
    return render_to_string("stats/circles/places.html", {"circles": circles})


def challenges(request: HttpRequest, game: Game, now: datetime) -> str | None:
    """The player's place in each challenge on this deal that somebody else is in."""
    seats = Rival.objects.filter(player=game.player_id, challenge__deal=game.deal_id)
    codes = dict(seats.values_list("challenge", "challenge__code"))
    if not codes:
        return None
    lines = []
    for pk, contest in contests_of(codes).items():
        ranks, mine = contest.ranks(), contest.side_of(game.player_id)
        if mine in ranks and len(contest.sides) > 1:
            joint = list(ranks.values()).count(ranks[mine]) > 1
            line = {"code": codes[pk], "rank": ranks[mine], "joint": joint, "players": len(ranks)}
            lines.append(line)
    # On a daily, its own panel has said that the game is not ranked.
    imported = game.imported and game.deal.shelf != Deal.Shelf.DAILY
    if not (lines or imported):
        return None
    context = {"lines": lines[:SHOWN], "imported": imported}
    return render_to_string("stats/circles/challenge_places.html", context)
