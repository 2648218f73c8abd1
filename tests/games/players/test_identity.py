import uuid

import pytest
from django.test import Client
from django.utils import timezone

from games.models import Game, Player, PlayerKey
from games.players import erasing, limits, merging
from games.players.identity import COOKIE
from tests.games.calls import GAME, OTHER_GAME, board, save
from tests.support.lines import WIN

pytestmark = pytest.mark.django_db


def key_of(client):
    return client.cookies[COOKIE].value


def test_a_page_sets_the_key_and_makes_no_player(client):
    page = client.get("/")
    cookie = page.cookies[COOKIE]
    assert (cookie["httponly"], cookie["samesite"], cookie["max-age"]) == (True, "Lax", 34_560_000)
    assert "no-store" in page["Cache-Control"]
    assert not Player.objects.exists()


def test_the_key_is_in_no_page_and_no_row(client):
    save(client, "Kh")
    assert key_of(client) not in client.get("/").text
    assert key_of(client) != PlayerKey.objects.get().digest


def test_the_copy_restores_a_lost_cookie(client):
    save(client, "Kh")
    fresh = Client()
    fresh.get("/")
    answer = fresh.post("/player/", headers={"X-Player-Key": key_of(client)})
    assert key_of(fresh) == answer["X-Player-Key"] == key_of(client)
    assert board(fresh.get("/"))["log"] == "Kh"


def test_the_cookie_restores_a_lost_copy_and_what_it_knew(client):
    dealt = board(client.get("/"))["deal"]
    save(client, "hint draw", deal=dealt)
    answer = client.post("/player/", headers={"X-Player-Key": "b" * 64})
    assert answer["X-Player-Key"] == key_of(client) != "b" * 64
    assert answer.json() == {"dealt": [["king-tut", dealt]], "helped": [["king-tut", dealt]]}


def test_a_get_cannot_speak_for_a_second_key(client):
    save(client, "Kh")
    assert board(Client().get("/", headers={"X-Player-Key": key_of(client)}))["log"] == ""


def test_keys_that_differ_are_merged_with_no_game_lost_or_doubled(client):
    other, shared = Client(), "33333333-2222-4333-8444-555555555555"
    save(client, "Kh")
    save(other, "Kh draw")
    save(client, "draw", shared)
    save(other, "2h+Jc", shared)
    save(other, WIN.log, OTHER_GAME)
    client.post("/player/", headers={"X-Player-Key": key_of(other)})

    games = Player.objects.get().games
    assert sorted(game.log for game in games.all()) == sorted(["Kh draw", "draw", "2h+Jc", WIN.log])
    assert str(games.get(log="2h+Jc").family) == shared
    for browser in (client, other):
        assert board(browser.get(f"{WIN.address}?game={GAME}"))["log"] == "Kh draw"


def test_an_erased_players_browser_is_told_and_brings_nothing_back(client):
    save(client, "Kh")
    old, now = key_of(client), timezone.now()
    erasing.erase(Player.objects.get(), now)
    answer = save(client, "Kh draw", key=old)
    assert answer.status_code == 410
    assert answer["X-Erased-At"] == now.isoformat(timespec="milliseconds")
    assert not Game.objects.exists()
    assert key_of(client) != old
    assert save(client, "draw", OTHER_GAME, key="c" * 64).status_code == 200


def test_a_damaged_cookie_is_replaced(client):
    client.cookies[COOKIE] = "not a key"
    assert client.get("/").status_code == 200
    assert len(key_of(client)) == 64


def test_new_players_are_limited_but_known_ones_play_on(client, settings):
    settings.RATE_LIMITS = {"new-players": 1}
    save(client, "Kh")
    assert save(Client(), "Kh").status_code == 429
    assert save(client, "Kh draw").status_code == 200


def test_merging_games_that_both_hold_costs_no_query_each(client, django_assert_max_num_queries):
    other = Client()
    for game in [uuid.uuid4() for _ in range(60)]:
        for browser in (client, other):
            save(browser, "Kh", game)
    with django_assert_max_num_queries(50):
        merging.merge(*Player.objects.all())
    assert Game.objects.count() == 60


@pytest.mark.parametrize("limit", ["MAX_DIFFERING_GAMES", "MAX_DIFFERING_CHARACTERS"])
def test_histories_that_differ_too_much_are_not_linked_and_lose_nothing(client, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    other = Client()
    for game in (GAME, OTHER_GAME):
        save(client, "Kh", game)
        save(other, "Kh draw", game)
    save(other, "draw", uuid.uuid4())
    answer = client.post("/player/", headers={"X-Player-Key": key_of(other)})
    assert (answer.status_code, "differ in too many games" in answer.text) == (403, True)
    assert [player.games.count() for player in Player.objects.order_by("pk")] == [2, 3]


def test_an_erased_browser_is_told_why_once_without_a_script(client):
    save(client, "Kh")
    erasing.erase(Player.objects.get(), timezone.now())
    pages = [client.get("/stats/", headers={"Accept": "text/html"}).text for _ in range(2)]
    assert ["Your games were erased" in page for page in pages] == [True, False]


@pytest.mark.parametrize("app_leaves", [True, False])
def test_an_app_that_copied_the_cookie_takes_a_key_of_its_own(client, app_leaves):
    save(client, "Kh")
    app = Client()
    app.cookies[COOKIE] = key_of(client)
    app.post("/player/", {"own_key": "1"})
    leaving, staying = (app, client) if app_leaves else (client, app)
    leaving.post("/stats/unlink/")
    assert [len(each.get("/stats/export.json").json()["games"]) for each in (leaving, staying)] == [
        0,
        1,
    ]


def test_an_app_installed_before_the_first_move_is_the_same_player(client):
    assert "data-new-key" in client.get("/").text
    app = Client()
    app.cookies[COOKIE] = key_of(client)
    assert "data-new-key" not in app.get("/").text
    app.post("/player/", {"own_key": "1"})
    save(app, "Kh")
    save(client, "draw", OTHER_GAME, key="d" * 64)
    assert (Player.objects.get().games.count(), PlayerKey.objects.count()) == (2, 2)


def test_a_cookie_that_was_put_back_does_not_replace_an_own_key(client):
    save(client, "Kh")
    copied = key_of(client)
    for _ in range(8):  # The keys are random, and so is the order in which they are found.
        client.post("/player/", {"own_key": "1"})
        own, client.cookies[COOKIE] = key_of(client), copied
        assert save(client, "Kh", key=own)["X-Player-Key"] == key_of(client) == own


@pytest.mark.parametrize("accept", ["text/html", "*/*"])
def test_a_post_with_no_cookies_names_them_as_the_cause(accept):
    browser = Client(enforce_csrf_checks=True, headers={"Accept": accept})
    assert "blocking cookies" in save(browser, "Kh").text
    browser.get("/player/")
    assert "out of date" in save(browser, "Kh").text
