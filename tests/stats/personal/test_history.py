import html
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from stats.daily.dates import last_published
from stats.daily.models import Daily
from tests.stats.personal.browsers import LONG_AGO
from tests.support.lines import DEAD_END, PYRAMID_WIN, WIN


def listed(response):
    return re.findall(r'<li data-game="([^"]+)"', response.text)


def turn(browser, response, way):
    link = re.search(f'rel="{way}" href="([^"]+)"', response.text)
    return link and browser.get(f"/stats/history/{html.unescape(link[1])}")


def test_pages_hold_each_game_once_in_both_directions_even_when_times_tie(phone):
    tied = {"started_at": LONG_AGO, "ended_at": LONG_AGO}
    oldest = phone.play(WIN, log="draw", **tied)
    games = [oldest, *phone.repeat(oldest, 44, **tied)]
    pages = [phone.get("/stats/history/")]
    while older := turn(phone, pages[-1], "next"):
        pages.append(older)
    assert [game for page in pages for game in listed(page)] == games[::-1]
    middle = turn(phone, pages[2], "prev")
    first = turn(phone, middle, "prev")
    assert [listed(first), listed(middle)] == [listed(pages[0]), listed(pages[1])]
    assert turn(phone, first, "prev") is None


def test_the_history_is_filtered_by_rules_and_result_and_is_ones_own(phone, laptop):
    won, lost, other = phone.win(), phone.lose(), phone.win(PYRAMID_WIN)
    laptop.win()
    assert listed(phone.get("/stats/history/?result=won")) == [other, won]
    assert listed(phone.get("/stats/history/?result=unwon")) == [lost]
    assert listed(phone.get("/stats/history/?rules=king-tut")) == [lost, won]


@pytest.mark.parametrize("place", ["x", "1-2-3", "9" * 30 + "-1", "-"])
def test_a_place_that_cannot_be_read_gives_the_first_page(phone, place):
    game = phone.win()
    assert listed(phone.get("/stats/history/", {"rules": place, "before": place})) == [game]


def test_a_game_can_be_resumed_replayed_or_reviewed(phone):
    game = phone.lose()
    links = re.findall(
        r'href="([^"]+)"[^>]*>(Resume|Restart|Review)<', phone.get("/stats/history/").text
    )
    address = {name: html.unescape(link) for link, name in links}
    assert f'data-log="{DEAD_END.log}"' in phone.get(address["Resume"]).text
    assert address["Review"] == f"{DEAD_END.address}?game={game}&review=1"
    replayed = phone.get(address["Restart"]).text
    assert 'data-log=""' in replayed
    assert f'data-deal="{DEAD_END.deal}"' in replayed


def test_each_try_is_listed_with_what_its_family_came_to(phone):
    phone.win(parent=phone.play(WIN, log="draw"))
    phone.play(WIN, log="draw", moved_on="1")
    phone.lose()
    phone.play(WIN, log="draw")
    phone.play(DEAD_END)
    words = re.findall("<strong>([^<]+)", phone.get("/stats/history/").text)
    assert words == ["Stuck", "Unfinished", "Lost", "Given up", "Won", "Won in another try"]


@pytest.mark.parametrize(("days_ahead", "named"), [(0, True), (2, False)])
def test_a_daily_is_named_only_once_it_is_published(phone, days_ahead, named):
    phone.win()
    day = last_published(timezone.now()) + timedelta(days_ahead)
    Daily.objects.create(date=day, deal=phone.player.games.get().deal)
    assert ("Daily, " in phone.get("/stats/history/").text) is named
    assert phone.games()[0]["daily"] == (day.isoformat() if named else None)
