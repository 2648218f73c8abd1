"""What the tests of the journey do again and again."""

import json
from functools import cache

from playwright.sync_api import expect

from games.journey import chambers
from games.solver import Verdict, solve


def start(chamber):
    return chambers.shipped()[chamber].start


@cache
def winning_line(chamber):
    return solve(start(chamber).position, par=True).moves


def traps_along(chamber):
    """Each different pair or king that would lose on the way to a win, with the moves before it."""
    found, position, line = {}, start(chamber).position, winning_line(chamber)
    for played, move in enumerate(line):
        for other in position.removals():
            if solve(position.after(other)).verdict is Verdict.UNWINNABLE:
                found.setdefault(str(other), played)
        position = position.after(move)
    return [(played, trap) for trap, played in found.items()]


def clear(player, chamber):
    return player.open(f"/journey/{chamber}/").hurry(winning_line(chamber)).expect(status="won")


def having(player, stars):
    """Begins with stars that were won in this browser, and have not been sent."""
    player.page.goto("/offline/unreachable/")
    player.page.evaluate(
        "(kept) => localStorage.setItem('kingtut:stars', kept)", json.dumps({"won": stars})
    )
    return player


def has_ankhs(player, count):
    expect(player.page.locator("#table")).to_have_attribute("data-ankhs", str(count))
    return player


def door(player, chamber):
    return player.page.locator(f'[data-chamber="{chamber}"]')


def saved_stars(player):
    export = player.context.request.get("/stats/export.json").json()
    return {each["chamber"]: each["stars"] for each in export["journey"]}
