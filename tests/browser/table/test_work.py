"""A move does only the work of that move. These are counts, which no machine changes."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.engine import Deal, History, Rules, parse_log
from games.table.board import board_of
from tests.browser.stored_games import keep_a_history
from tests.browser.table.pointers import Finger, Mouse, point_on
from tests.browser.table.test_tapping import YELLOW
from tests.support.lines import WIN
from tests.support.server import wait_until

MOST_READS = 20
# A win also asks the server for the player's progress, and whether it has every game. That takes
# 28 reads in all, where reading the stored games again would take a hundred.
MOST_READS_AT_A_WIN = 35
WIN_IS_COUNTED = """() => {
  const progress = JSON.parse(localStorage["kingtut:progress"] ?? "{}");
  return progress.counted?.[board.dataset.game];
}"""
GAME = History.replay(Rules.named(WIN.rules), Deal.parse(WIN.deal))
# Of the page, or of the markup that it is given.
CARDS = """(markup) => {
  const page = markup ? new DOMParser().parseFromString(markup, "text/html") : document;
  return [...page.querySelectorAll("#board .card, #stock")].map((card) => [
    card.id, card.getAttribute("aria-label"), card.tabIndex,
    ...["pile", "area", "row", "col", "across", "face", "stock"].map((name) => card.dataset[name]),
  ]);
}"""
IN_SIGHT_ONCE_STILL = """async () => {
  await Promise.allSettled(document.getAnimations().map((each) => each.finished));
  return [...document.querySelectorAll("[data-pile=waste]:not([data-face=down])")].map((e) => e.id);
}"""
SLIDING_AFTER_A_TAP_ON_THE_STOCK = """() => {
  stock.click();
  return [...document.querySelectorAll("#board [data-face=down]")]
    .filter((card) => card.getAnimations().length)
    .map((card) => card.id);
}"""
DRAW_AND_RESTART_IN_ONE_FRAME = """() => {
  for (const name of ["stock", "restart"]) document.querySelector(`[data-action=${name}]`).click();
  return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}"""
BREAK_THE_ADDRESS = """() => {
  history.replaceState = () => { throw new Error("Too many addresses"); };
}"""
# A page gets no `storage` event for a write of its own.
PLAY_UNHEARD = """(id) => {
  const key = `kingtut:game:${id}`;
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), log: "Kh draw" });
  dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
}"""


@pytest.fixture
def counted(player):
    """A regular player, whose storage is as full as pruning lets it be."""
    keep_a_history(player.open(WIN.address).page)
    player.page.add_init_script(Path(__file__).with_name("work.js").read_text(encoding="utf-8"))
    player.reload().page.wait_for_load_state("networkidle")
    return player


def test_a_move_reads_little_and_handles_only_the_cards_that_change(counted):
    game = GAME
    for action in parse_log(f"{WIN.first(4)} undo redo {' '.join(WIN.moves[4:])}"):
        before, game = game, game.after(action)
        changed = board_of(game, since=before.position).cards
        counted.page.evaluate("takeWork()")
        with counted.page.expect_response("**/games/*/") as sent:
            counted.play([action])
        if game.position.won:
            counted.page.wait_for_function(WIN_IS_COUNTED)
        work = counted.saved().page.evaluate("takeWork()")
        allowed = MOST_READS_AT_A_WIN if game.position.won else MOST_READS
        assert 0 < work["reads"] <= allowed, action
        assert work["labels"] == sum(bool(card.label) for card in changed), action
        assert set(work["inspected"]) == {card.card for card in changed}, action
        assert work["measured"] == 0
        answered = re.findall(r'data-card="(\w\w)"', sent.value.text())
        assert answered == [card.card for card in changed]
    counted.expect(status="won")


def test_the_corner_counts_the_game_that_is_shown_after_quick_taps(player):
    moves = player.open(WIN.address).page.locator(".corner [data-text=moves]")
    player.hurry("draw draw draw undo")
    expect(moves).to_have_text("2 moves")
    player.page.evaluate(DRAW_AND_RESTART_IN_ONE_FRAME)
    assert moves.text_content() == "0 moves"


def test_moves_that_outran_their_answers_are_confirmed_together(player):
    held = []
    player.open(WIN.address).play(WIN.first(1)).saved()
    player.page.route("**/games/*/", lambda route: held.append(route))
    player.play(WIN.moves[1:2])
    wait_until(lambda: player.data("log") and held, "the second move to be sent")
    player.play(WIN.moves[2:4])
    with player.page.expect_request("**/games/*/") as sent:
        held.pop().continue_()
    assert sent.value.post_data_json["log"] == WIN.first(4)
    assert sent.value.post_data_json["since"] == "1"


def test_a_board_made_of_changes_is_the_servers_whole_board(player):
    def expect_whole_board():
        address = f"{WIN.address}?game={player.saved().data('game')}"
        served = player.page.request.get(address).text()
        assert player.page.evaluate(CARDS) == player.page.evaluate(CARDS, served)

    player.open("/giza/").open(WIN.address).play(f"{WIN.first(6)} undo undo redo")
    expect_whole_board()
    other = player.second_tab().open("/").play("redo").play(WIN.moves[6:9]).saved()
    other.page.close()
    player.expect(log=f"{WIN.first(6)} undo undo redo redo {' '.join(WIN.moves[6:9])}")
    expect_whole_board()
    player.control("restart").click()
    player.expect(log="").play("draw")
    expect_whole_board()


def test_a_fault_in_one_feature_stops_neither_the_board_nor_its_saving(player):
    player.open(WIN.address).page.evaluate(BREAK_THE_ADDRESS)
    player.play("Kh").control("restart").click()
    player.expect(log="").play("draw").saved()
    assert "Too many addresses" in player.faults.pop()


def test_a_page_that_wakes_takes_in_what_it_was_not_told(player):
    game = player.open(WIN.address).play("Kh").saved().data("game")
    player.page.evaluate(PLAY_UNHEARD, game)
    player.expect(log="Kh draw")


@pytest.mark.parametrize("pointer", [Mouse, Finger])
@pytest.mark.parametrize("target", ["#card-Kh", "#stock"])
def test_a_press_shows_before_it_is_a_move(new_player, pointer, target):
    player = new_player(has_touch=True, is_mobile=True) if pointer is Finger else new_player()
    hand, pressed = pointer(player.page), player.open(WIN.address).page.locator(target)
    hand.press(point_on(pressed))
    expect(pressed).to_have_css("box-shadow", YELLOW)
    assert player.data("log") == ""
    hand.release()
    expect(player.board).not_to_have_attribute("data-log", "")
    expect(pressed).not_to_have_css("box-shadow", YELLOW)


def test_a_press_that_slides_off_leaves_no_mark(player):
    hand, stock = Mouse(player.page), player.open(WIN.address).control("stock")
    hand.press(point_on(stock))
    hand.move((5, 300))
    hand.release()
    expect(stock).not_to_have_css("box-shadow", YELLOW)
    assert player.data("log") == ""


def test_of_the_cards_that_end_face_down_only_those_that_were_in_sight_slide(player):
    player.page.emulate_media(reduced_motion="no-preference")
    player.open(WIN.address).play("draw " * 8)
    in_sight = player.page.evaluate(IN_SIGHT_ONCE_STILL)
    assert len(in_sight) == 3
    assert player.page.evaluate(SLIDING_AFTER_A_TAP_ON_THE_STOCK) == in_sight
    player.play("draw")
    in_sight = player.page.evaluate(IN_SIGHT_ONCE_STILL)
    assert player.page.evaluate(SLIDING_AFTER_A_TAP_ON_THE_STOCK) == in_sight
