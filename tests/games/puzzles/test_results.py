"""Puzzles through the site: without JavaScript, and what is kept of them."""

import json

import pytest

from games.engine import KING_TUT, Deal, History, format_log
from games.models import Game, PuzzleResult
from games.players import limits
from games.puzzles import ladders
from games.puzzles.codes import code_of, start_of
from games.solver import solve
from tests.games.calls import board, press
from tests.stats.personal.browsers import RANDOM, Browser
from tests.support.lines import DEAD_END, WIN

pytestmark = pytest.mark.django_db
FIRST, SECOND, THIRD, *_ = ladders.rungs()


def result(code, outcome="solved", day=1):
    return {"id": code, "outcome": outcome, "at": f"2024-03-0{day}T00:00:00+00:00"}


def send(browser, *results):
    return browser.post("/puzzles/results/", {"results": json.dumps(results)})


def kept(browser):
    return send(browser).json()["results"]


def play(browser, page, moves):
    for move in moves:
        for button in [{"card": str(card)} for card in move.cards] or [{"do": "stock"}]:
            page = press(browser, page, **button)
    return page


def test_a_puzzle_is_solved_by_forms_and_leaves_no_game_and_no_help():
    browser, start = Browser(), start_of(FIRST)
    page = browser.get("/puzzles/")
    assert board(page)["log"] == format_log(start.log)
    line = solve(start.position, par=True).moves
    assert board(press(browser, page, do="undo"))["log"] == format_log(start.log)
    page = press(browser, play(browser, press(browser, page, do="hint"), line[:1]), do="restart")
    page = play(browser, page, line)
    assert board(page)["status"] == "won"
    assert [(each["id"], each["outcome"]) for each in kept(browser)] == [(FIRST, "solved")]
    assert (Game.objects.count(), browser.games()) == (0, [])

    page = press(browser, page, do="new")
    assert board(page)["log"] == format_log(start_of(SECOND).log)
    assert board(press(browser, page, do="new"))["log"] == format_log(start_of(THIRD).log)
    assert [each["outcome"] for each in kept(browser)] == ["solved", "skipped"]


def test_the_ladder_follows_the_players_game_unless_one_is_asked_for(client):
    client.get("/relaxed-pyramid/")
    assert board(client.get("/puzzles/"))["rules"] == "pyramid"
    assert board(client.get("/puzzles/?rules=king-tut"))["rules"] == "king-tut"


def test_a_player_who_has_had_every_puzzle_is_told():
    browser = Browser()
    send(browser, *map(result, ladders.rungs()))
    assert "You have had every puzzle" in browser.get("/puzzles/").text


def test_bad_addresses_are_refused_with_the_cause(client):
    assert "cut short" in client.get(f"/puzzles/{FIRST[:-1]}/").text
    assert client.get(f"/puzzles/{FIRST}/?tried=undo").status_code == 400


def test_a_live_daily_cannot_be_opened_as_a_puzzle(client):
    daily = board(client.get("/daily/", follow=True))["deal"]
    for deal, status in [(daily, 403), (WIN.deal, 200)]:
        code = code_of(History.replay(KING_TUT, Deal.parse(deal)))
        assert client.get(f"/puzzles/{code}/").status_code == status


@pytest.mark.parametrize("order", [1, -1])
def test_the_first_solving_stands_in_any_order(order):
    together, apart = Browser(), Browser()
    sent = [result(FIRST, "skipped", 1), result(FIRST, "solved", 2), result(FIRST, "flawless", 3)]
    send(together, *sent[::order])
    for each in sent[::order]:
        send(apart, each)
    assert kept(together) == kept(apart) == [sent[1]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[", "must be JSON"),
        ("{}", "must be a list"),
        (json.dumps([result(FIRST), 7]), "Puzzle 2: The field id"),
        (json.dumps([result("=1+1")]), "The field id"),
        (json.dumps([result(f"{FIRST}\n")]), "The field id"),
        (json.dumps([result(FIRST, "won")]), "The field outcome"),
        (json.dumps([result(FIRST) | {"at": "soon"}]), "The field at"),
    ],
)
def test_damaged_results_are_refused_whole(client, text, cause):
    answer = client.post("/puzzles/results/", {"results": text})
    assert (answer.status_code, PuzzleResult.objects.count()) == (400, 0)
    assert cause in answer.text


def test_a_time_in_any_zone_is_kept():
    answer = send(Browser(), result(FIRST) | {"at": "2024-03-01T16:00:00+16:00"})
    assert answer.json()["results"] == [result(FIRST)]


def test_past_the_limit_the_oldest_own_puzzles_are_forgotten(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PUZZLE_RESULTS", 2)
    browser = Browser()
    for day, code in enumerate([FIRST, "pyramid-1-aaa", "pyramid-2-aaa"], start=1):
        send(browser, result(code, day=day))
    assert [each["id"] for each in kept(browser)] == [FIRST, "pyramid-2-aaa"]


def test_results_are_linked_exported_imported_and_erased():
    phone, laptop, stranger = Browser(), Browser(), Browser()
    send(phone, result(FIRST, "skipped"), result(SECOND, day=2))
    send(laptop, result(FIRST, "flawless", day=3))
    laptop.enter(phone.show_code())
    both = [result(SECOND, day=2), result(FIRST, "flawless", day=3)]
    assert kept(phone) == kept(laptop) == both
    assert "You have solved 2 puzzles, 1 at the first try." in phone.get("/stats/").text

    export = phone.get("/stats/export.json")
    assert (export.json()["puzzles"], export.json()["games"]) == (both, [])
    assert "2 puzzles were added" in stranger.upload(export.content, follow=True).text
    assert kept(stranger) == both

    phone.post("/stats/erase/")
    assert PuzzleResult.objects.exclude(player=stranger.player).count() == 0


def test_a_file_with_a_damaged_puzzle_changes_nothing():
    phone, laptop = Browser(), Browser()
    phone.win()
    export = phone.get("/stats/export.json").json() | {"puzzles": [result(FIRST, "won")]}
    assert "Puzzle 1: The field outcome" in laptop.upload(json.dumps(export)).text
    assert laptop.games() == []


def test_a_browser_is_told_of_losses_and_dead_ends_alone():
    browser = Browser()
    browser.win()
    browser.play(RANDOM)
    stuck, given_up = browser.play(DEAD_END), browser.lose(WIN._replace(log="draw"))
    assert [loss["id"] for loss in send(browser).json()["losses"]] == [given_up, stuck]
