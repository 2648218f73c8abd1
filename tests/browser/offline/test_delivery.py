"""Every game reaches the server exactly once, whatever happens on the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.cable import answer, lose_the_answer
from tests.browser.offline.looking import family_logs, waiting
from tests.support.lines import WIN
from tests.support.server import wait_until

FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""


def change_stored(player, game, **fields):
    player.page.evaluate(
        """([key, fields]) => localStorage.setItem(
          key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...fields }))""",
        [f"kingtut:game:{game}", fields],
    )


@pytest.mark.main_path
def test_a_bad_network_loses_nothing_and_stores_nothing_twice(traveller, cable, server):
    hotel = "<h1>Hotel Wi-Fi</h1>"
    for count, fault in enumerate((lose_the_answer, answer(200, hotel), answer(400, hotel)), 1):
        cable.spoil(fault)
        game = waiting(traveller.hurry([WIN.moves[count - 1]])).data("game")
        cable.mend()
        traveller.saved()
        assert family_logs(server, game) == [WIN.first(count)]

    cable.spoil(answer(429, Retry_After="600"), "/games/")
    cable.answered.clear()
    waiting(traveller.hurry(WIN.moves[3:4]))
    cable.mend()
    traveller.play(WIN.moves[4:7]).expect(log=WIN.first(7))
    assert cable.saves() == []


def test_the_csrf_cookie_may_change(traveller, cable, server):
    for count, token in enumerate((None, "b" * 32, "not-a-token"), 1):
        cable.cut()
        game = waiting(traveller.hurry([WIN.moves[count - 1]])).data("game")
        traveller.context.clear_cookies(name="csrftoken")
        if token:
            traveller.context.add_cookies([{"name": "csrftoken", "value": token, "url": cable.url}])
        cable.mend()
        traveller.saved()
        assert family_logs(server, game) == [WIN.first(count)]


def test_two_tabs_share_a_game_and_either_sends_it(traveller, cable, server):
    other = traveller.second_tab().open(WIN.address)
    cable.cut()
    game = traveller.hurry(WIN.first(2)).data("game")
    other.expect(game=game, log=WIN.first(2)).hurry(WIN.moves[2:4])
    waiting(traveller.expect(log=WIN.first(4)))
    cable.mend()
    traveller.saved()
    other.saved()

    cable.cut()
    waiting(traveller.hurry(WIN.moves[4:6])).page.close()
    waiting(other)
    cable.mend()
    other.saved()
    assert family_logs(server, game) == [WIN.first(6)]


def test_a_game_that_went_two_ways_keeps_both(traveller, cable, new_player, server):
    game = traveller.play("Kh").saved().data("game")
    laptop = new_player(storage_state={"cookies": traveller.context.cookies(), "origins": []})
    cable.cut()
    waiting(traveller.play("draw"))
    laptop.open(WIN.address).expect(game=game).play("2h+Jc").saved()

    cable.mend()
    expect(traveller.board).not_to_have_attribute("data-game", game)
    traveller.expect(log="Kh draw").play("draw").saved()
    assert family_logs(server, game) == ["Kh 2h+Jc", "Kh draw draw"]
    traveller.reload().expect(log="Kh draw draw")


def test_a_refused_game_is_set_aside_and_the_others_go(traveller, cable, server):
    cable.cut()
    damaged = traveller.play("Kh").data("game")
    traveller.control("restart").click()
    sound = traveller.expect(log="").play("draw").data("game")
    change_stored(traveller, damaged, log="Kh Kh")
    cable.mend()
    expect(traveller.words).to_contain_text("The server refused a game")
    traveller.saved().play("draw").saved()
    assert cable.saves().count(400) == 1
    traveller.reload()
    wait_until(lambda: cable.saves().count(400) == 2, "it to be offered at the next visit")
    traveller.saved()
    assert (family_logs(server, damaged), family_logs(server, sound)) == ([], ["draw draw"])
    assert "Kh Kh" in traveller.page.evaluate(f"localStorage['kingtut:game:{damaged}']")


@pytest.mark.parametrize("trouble", ["full", "refused"])
def test_without_storage_the_page_warns_and_still_delivers(cable, new_player, server, trouble):
    player = new_player(cable.url)
    if trouble == "refused":
        player.page.add_init_script(REFUSE_STORAGE)
    player.open(WIN.address)
    if trouble == "full":
        player.page.evaluate(FILL_STORAGE)
    cable.cut()
    game = player.hurry(WIN.first(6)).data("game")
    expect(player.words).to_contain_text("Keep the page open")
    cable.mend()
    player.saved()
    assert family_logs(server, game) == [WIN.first(6)]
    player.reload().expect(game=game, log=WIN.first(6))
