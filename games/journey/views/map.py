"""The map, with its treasures."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.journey import chambers, stars, wording
from games.journey.chambers import Chamber
from games.journey.route import Route
from games.journey.tasks import for_scripts
from games.journey.tombs import TOMBS, Tomb
from games.players import preferences
from games.players.identity import visitor
from games.web.forms import page_or_form


class Door(NamedTuple):
    """A chamber, as the map shows it to one player."""

    chamber: Chamber
    stars: int
    is_open: bool

    @property
    def label(self) -> str:
        return wording.chamber_label(self.chamber.number, self.stars, is_open=self.is_open)


class Stop(NamedTuple):
    """A tomb, likewise."""

    number: int
    tomb: Tomb
    doors: list[Door]
    finished: bool

    @property
    def star_count(self) -> str:
        """In words, or nothing until a star is won."""
        won = sum(door.stars for door in self.doors)
        return wording.star_count(won) if won else ""


@page_or_form
def journey(request: HttpRequest) -> HttpResponse:
    won = stars.of(visitor(request).player)
    if request.method == "POST":
        return _choose_treasure(request, Route(won))
    return map_page(request, won)


def map_page(request: HttpRequest, won: dict[str, int]) -> HttpResponse:
    route = Route(won)
    stops = [
        Stop(
            number,
            tomb,
            [
                Door(each, route.stars_in(each), route.is_open(each))
                for each in chambers.in_tomb(number)
            ],
            route.has_finished(number),
        )
        for number, tomb in enumerate(TOMBS, start=1)
    ]
    context = {
        "section": "journey",
        "stops": stops,
        "current": route.current,
        "total": wording.star_count(route.total),
        "journey": {"tombs": for_scripts(), "stars": won},
    }
    if current := route.current:
        context["way_on"] = wording.way_on(str(TOMBS[current.tomb - 1].name), current.number)
    return render(request, "journey/map.html", context)


def _choose_treasure(request: HttpRequest, route: Route) -> HttpResponse:
    """Without JavaScript, a treasure's button puts it in use, or puts it away again."""
    response = redirect(reverse("games:journey", fragment="treasures"))
    chosen = preferences.read(request)
    for number, tomb in enumerate(TOMBS, start=1):
        setting, value = tomb.treasure
        posted = request.POST.get(setting)
        if posted == preferences.DEFAULTS[setting] or (
            posted == value and route.has_finished(number)
        ):
            chosen[setting] = posted
    preferences.write(request, response, chosen)
    return response
