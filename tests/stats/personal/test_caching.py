"""However a history changes, the figures from a cache are those of counting every game."""

import json
import random
import uuid
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Deal, Game
from stats.personal import caching
from stats.personal.models import TallyCache
from stats.personal.results import results_of, rows_of
from stats.personal.tallies import add_results
from tests.stats.personal.browsers import LONG_AGO, RANDOM, SECOND_WIN
from tests.support.lines import PYRAMID_WIN, WIN


@pytest.fixture(autouse=True)
def _small_caches(monkeypatch):
    monkeypatch.setattr(caching, "NEWEST_UNCACHED", 2)
    monkeypatch.setattr(caching, "MAX_UNCACHED", 6)


def check(player, now=None):
    now = now or timezone.now()
    counted = add_results({}, results_of(rows_of(Game.objects.of(player))))
    assert caching.tallies_of(player, now) == counted


def fill_cache(browser):
    """Plays on until the games so far are in a cache."""
    browser.repeat(browser.win(), 6)
    check(browser.player)
    return TallyCache.objects.get(player=browser.player)


def test_new_games_are_added_to_a_cache_until_there_are_many(phone):
    cache = fill_cache(phone)
    for _ in range(4):
        phone.lose()
        check(phone.player)
    assert TallyCache.objects.get().cutoff == cache.cutoff
    phone.lose()
    check(phone.player)
    assert TallyCache.objects.get().cutoff > cache.cutoff


def test_a_cache_remembers_the_deals_of_the_streak(phone):
    phone.win(PYRAMID_WIN)
    cache = fill_cache(phone)
    phone.win(PYRAMID_WIN)
    assert phone.figures("streak", "best-streak") == ("2", "2")
    phone.win(SECOND_WIN)
    assert phone.figures("streak", "best-streak") == ("3", "3")
    assert TallyCache.objects.get().cutoff == cache.cutoff


CHANGES = {
    "resumed now": lambda browser, old: browser.win(game=old.lost),
    "resumed long ago": lambda browser, old: browser.win(game=old.lost, ended_at=LONG_AGO),
    "retried": lambda browser, old: browser.win(parent=old.lost),
    "given up": lambda browser, old: browser.lose(PYRAMID_WIN, game=old.going, log="draw"),
    "given up for another try": lambda browser, old: browser.play(PYRAMID_WIN, log="4d+9s"),
    "sent late": lambda browser, old: browser.win(started_at=LONG_AGO, ended_at=LONG_AGO),
    "begun again": lambda browser, old: browser.play(RANDOM),
    "solved": lambda browser, old: Deal.objects.filter(code="2000000002").update(
        verdict="winnable"
    ),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_to_an_old_game_reaches_the_figures(phone, change):
    old = SimpleNamespace(
        lost=phone.lose(WIN, log=WIN.first(3), started_at=LONG_AGO),
        going=phone.play(PYRAMID_WIN, log="draw"),
        won=phone.win(),
    )
    phone.lose(RANDOM)
    phone.lose(RANDOM, deal="2000000002")
    Deal.objects.filter(code__in=[RANDOM.deal, WIN.deal]).update(verdict="winnable", par=30)
    fill_cache(phone)
    before = caching.tallies_of(phone.player, timezone.now())
    change(phone, old)
    check(phone.player)
    assert caching.tallies_of(phone.player, timezone.now()) != before


def test_a_game_that_was_last_played_long_before_it_was_given_up_is_counted_then(phone):
    phone.play(PYRAMID_WIN, log="draw", given_up_at=timezone.now())
    fill_cache(phone)
    assert caching.tallies_of(phone.player, timezone.now())[""].outcomes == "WWWWWWWL"


@pytest.mark.parametrize("way", ["import", "link"])
def test_a_time_from_elsewhere_reaches_an_old_win_that_had_none(phone, laptop, way):
    game = phone.win(elapsed_ms=0)
    Deal.objects.filter(code=WIN.deal).update(par=30)
    fill_cache(phone)
    laptop.win(game=game, elapsed_ms=90_000)
    if way == "import":
        phone.upload(json.dumps({"version": 1, "games": laptop.games()}))
    else:
        laptop.enter(phone.show_code())
    assert phone.figures("best-time") == ("1:00",)


@pytest.mark.parametrize("seed", range(2))
def test_any_run_of_play_keeps_the_cache_true(phone, seed):
    chance, games = random.Random(seed), {}
    player = fill_cache(phone).player
    for _ in range(40):
        game, fields = str(uuid.UUID(int=chance.getrandbits(128))), {}
        line, other = chance.choice([WIN, PYRAMID_WIN]), chance.choice([*games, None])
        if other and chance.random() < 0.5:
            line = games[other]
            game, fields = (other, {}) if chance.random() < 0.6 else (game, {"parent": other})
        if chance.random() < 0.2:
            fields |= dict.fromkeys(["started_at", "ended_at"], LONG_AGO)
        games[game], log = line, line.first(chance.choice([1, 5, 12, 99]))
        if chance.random() < 0.4:
            fields[chance.choice(["given_up_at", "helped_at"])] = chance.choice(
                [LONG_AGO, timezone.now()]
            )
        phone.play(line, game, log=log, moved_on=chance.choice(["", "", "1"]), **fields)
        check(player)


def test_a_cache_from_another_release_is_ignored_and_replaced(phone):
    checksum = fill_cache(phone).checksum
    TallyCache.objects.update(checksum="0" * 64, tallies={"": {"unknown_field": 1}})
    check(phone.player)
    assert TallyCache.objects.get().checksum == checksum


def test_each_page_takes_as_many_queries_for_a_long_history(phone):
    def queries(address):
        phone.get(address)
        with CaptureQueriesContext(connection) as captured:
            phone.get(address)
        return len(captured)

    addresses = ["/stats/", "/stats/history/", "/stats/export.json"]
    fill_cache(phone)
    few = {address: queries(address) for address in addresses}
    for _ in range(15):
        phone.win(PYRAMID_WIN, parent=phone.lose(PYRAMID_WIN, log="draw"))
    assert {address: queries(address) for address in addresses} == few
    assert max(few.values()) <= 15
