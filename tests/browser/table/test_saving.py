"""Whatever the network, the cookie or local storage does, no move is lost."""

import pytest
from playwright.sync_api import expect

from tests.support.lines import WIN

WATCH_LOG = """() => {
  window.logs = [];
  new MutationObserver(() => logs.push(board.dataset.log))
    .observe(board, { attributeFilter: ["data-log"] });
}"""
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Refused", "SecurityError"); },
})"""


def on_server(player, game):
    return player.page.request.get(f"{WIN.address}?game={game}").text()


def test_saved_is_said_only_after_a_wait(new_player):
    player = new_player().open(WIN.address)
    indicator = player.page.locator("#saving")
    player.play("draw").saved()
    player.context.set_offline(True)
    expect(indicator).to_have_text("")
    player.play("draw")
    expect(indicator).to_have_text("Waiting to send")
    player.context.set_offline(False)
    expect(indicator).to_have_text("Saved")
    player.play("draw").saved()
    expect(indicator).to_have_text("")
    player.reload().saved()
    assert indicator.text_content() == ""


@pytest.mark.main_path
def test_thirty_quick_taps_against_a_slow_server_never_roll_back(player):
    held = []
    player.open(WIN.address).page.route("**/games/*/", lambda route: held.append(route))
    player.page.evaluate(WATCH_LOG)
    for played, move in enumerate(WIN.moves, start=1):
        player.play([move]).expect(log=WIN.first(played))
        assert len(held) <= 1
        # Each answer arrives several taps late, and so describes a board that has gone.
        if played % 7 == 0 and held:
            held.pop().continue_()
    player.page.unroute_all()
    for route in held:
        route.fallback()
    player.saved()
    assert player.page.evaluate("logs") == [WIN.first(n + 1) for n in range(len(WIN.moves))]
    assert f'data-log="{WIN.log}"' in on_server(player, player.data("game"))


def test_the_servers_board_wins_and_a_difference_is_noticed(player):
    def disagree(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace('"removed"', '"waste"'))

    player.open(WIN.address).page.route("**/games/*/", disagree)
    player.play("Kh").saved()
    expect(player.card("Kh")).to_have_attribute("data-pile", "waste")
    assert player.faults.pop() == "The server corrected the board: card-Kh data-pile=waste"


def test_the_servers_board_leaves_selection_and_focus_alone(player):
    player.open(WIN.address).hurry("Kh 2h").card("2h").focus()
    player.saved()
    expect(player.card("2h")).to_have_attribute("data-selected", "")
    expect(player.card("2h")).to_be_focused()


@pytest.mark.main_path
def test_two_tabs_share_one_game(player):
    other = player.open(WIN.address).play("Kh").second_tab().open("/")
    other.expect(game=player.data("game")).play("draw")
    player.expect(log="Kh draw").play("2h+Jc")
    other.expect(log="Kh draw 2h+Jc").saved()


def test_a_lost_cookie_is_restored_from_local_storage(player):
    game = player.open(WIN.address).play("Kh").saved().data("game")
    player.context.clear_cookies()
    with player.page.expect_response("**/player/"):
        player.open("/").expect(game=game, log="Kh")
    assert 'data-log="Kh"' in on_server(player, game)


def test_cleared_local_storage_is_restored_from_the_server(player):
    game = player.open(WIN.address).play("Kh").saved().data("game")
    player.page.evaluate("localStorage.clear()")
    player.play("draw").saved().page.goto("/rules/")
    player.page.evaluate("localStorage.clear()")
    player.open("/").expect(game=game, log="Kh draw").play("undo").saved()


def test_with_local_storage_refused_the_server_keeps_the_game(player):
    player.page.add_init_script(REFUSE_STORAGE)
    player.open(WIN.address).play("Kh draw").saved()
    player.open("/").expect(log="Kh draw")


def test_a_damaged_record_never_keeps_the_table_from_opening(player):
    game = player.open(WIN.address).play("Kh").saved().data("game")
    player.page.goto("/rules/")
    player.page.evaluate("(id) => localStorage.setItem(`kingtut:game:${id}`, '{\"id')", game)
    player.open("/").expect(game=game, log="Kh")


def test_a_reload_after_restart_stays_on_the_new_game(player):
    player.open(WIN.address).play("Kh").saved().control("restart").click()
    game = player.expect(log="").data("game")
    player.reload().expect(game=game, log="")
