"""The guide, on the real table."""

import pytest
from playwright.sync_api import expect

from games.solver import solve
from tests.browser.help.steps import button, caught, marked, watching_the_search
from tests.browser.stats.pages import exported
from tests.js.solver.games import eager, game, winnable
from tests.support.lines import DEAD_END, WIN

TRAP = DEAD_END.moves[-1]
CAUGHT = f"{DEAD_END.log} hint undo"
# The pair keeps the win, so the guide has no second move to catch.
PAIR_ONCE_CAUGHT = """() => {
  const words = document.querySelector("#say-text");
  new MutationObserver((_, observer) => {
    if (!words.dataset.caught) return;
    observer.disconnect();
    for (const card of ["6h", "7c"]) document.querySelector(`#card-${card}`).click();
  }).observe(words, { attributes: true });
}"""


def guided(player, address=DEAD_END.address):
    return player.open(address).choose(guide=True)


@pytest.mark.main_path
def test_a_losing_move_is_taken_back_and_explained_offline_and_is_help(new_player):
    player = guided(new_player(first_visit=True))
    player.context.set_offline(True)
    caught(player.hurry(DEAD_END.first(7)).play(TRAP), TRAP).expect(log=CAUGHT, status="playing")
    advice = "Pair the 6 of hearts with the 7 of clubs, not the 7 of spades: "
    expect(player.words).to_contain_text(advice)
    expect(player.page.locator("#announcer")).to_contain_text("Taken back: the 6 of hearts")
    assert marked(player, "data-hint") == ["6h", "7c"]
    assert player.accessibility_faults() == []

    player.tap("6h")
    player.hurry("pause pause")
    expect(caught(player, TRAP).words).to_contain_text(advice)
    player.context.set_offline(False)
    expect(caught(player.saved().reload(), TRAP).words).to_contain_text(advice)
    player.play("6h+7c").expect(log=f"{CAUGHT} 6h+7c")
    expect(player.page.locator("[data-caught]")).to_have_count(0)
    assert [game["assisted"] for game in exported(player.saved())] == [True]


def test_a_game_in_which_nothing_is_caught_is_unaided(player):
    settle = watching_the_search(player)
    guided(player, WIN.address)
    for moves in (WIN.moves[:10], WIN.moves[10:-1]):
        player.hurry(moves)
        settle()
    player.hurry(WIN.moves[-1:]).expect(status="won", log=WIN.log)
    assert [(game["assisted"], game["helped_at"]) for game in exported(player.saved())] == [
        (False, None)
    ]


def test_a_late_catch_goes_back_that_far_and_can_be_overruled_for_good(player):
    settle = watching_the_search(player)
    lost = eager("king-tut", 6)
    at = next(at for at, position in enumerate(lost.positions) if not winnable(position)) - 1
    late = len(lost.moves) - at
    assert late > 2
    caught(guided(player, "/play/king-tut/6/").hurry(lost.moves), str(lost.moves[at]))
    assert player.data("log").endswith(" hint" + " undo" * late)
    expect(player.page.locator("#say-title")).to_contain_text(f"({late} moves back)")
    button(player, "Let me play it anyway").click()
    player.expect(status="stuck").reload().hurry([lost.position.stock_move()])
    settle()
    assert player.data("log").endswith(" redo" * late + f" {lost.position.stock_move()}")


def test_opening_a_game_that_was_lost_earlier_leaves_it_as_it_is(player):
    settle = watching_the_search(player)
    lost = player.open(DEAD_END.address).hurry(DEAD_END.log).data("game")
    player.hurry("new")
    button(player, "Turn it on").click()
    player.hurry("back").expect(game=lost)
    settle()
    player.expect(log=DEAD_END.log)
    player.open(WIN.address).hurry("Kh").open(f"{DEAD_END.address}?game={lost}")
    settle()
    player.expect(log=DEAD_END.log)


def test_a_tap_that_was_on_its_way_leaves_the_reason_to_be_read(player):
    guided(player).page.evaluate(PAIR_ONCE_CAUGHT)
    player.hurry(DEAD_END.log).expect(log=f"{CAUGHT} 6h+7c")
    expect(player.page.locator("#say")).to_contain_text("Taken back: the 6 of hearts")
    expect(player.page.locator("[data-caught], #anyway")).to_have_count(0)


def test_it_is_off_at_first_and_offered_once_after_a_loss(player):
    offer = button(player, "Turn it on")
    player.open(WIN.address).hurry("new").expect(log="")
    expect(player.words).to_contain_text("A new deal")
    player.open(DEAD_END.address).hurry(DEAD_END.log).expect(status="stuck")
    expect(player.page.locator("#outcome")).to_have_text(
        "No pair can come up any more New game See why Undo", use_inner_text=True
    )
    player.page.locator("#outcome").get_by_role("button", name="New game").click()
    expect(offer).to_be_visible()
    player.hurry("draw new")
    expect(player.words).to_contain_text("A new deal")

    player.page.evaluate("localStorage.removeItem('kingtut:guide-offer')")
    player.hurry("new")
    offer.click()
    caught(player.open(f"{DEAD_END.address}?game=new").hurry(DEAD_END.log), TRAP)


def test_whoever_had_the_indicator_has_the_guide_even_without_the_cookie(player):
    player.open(WIN.address).context.clear_cookies(name="kingtut_settings")
    player.page.evaluate("localStorage['kingtut:settings'] = 'rules=king-tut&indicator=on'")
    caught(player.open(DEAD_END.address).hurry(DEAD_END.log), TRAP)


def test_a_win_is_credited_with_its_traps_and_shows_each(player):
    before = game(DEAD_END.rules, int(DEAD_END.deal), DEAD_END.first(7))
    outcome = player.page.locator("#outcome")
    player.open(DEAD_END.address).hurry([*DEAD_END.moves, "undo", *solve(before.position).moves])
    player.page.wait_for_selector("#outcome[data-traps]")
    traps = int(outcome.get_attribute("data-traps"))
    expect(outcome).to_have_attribute("data-avoided", str(traps - 1))
    expect(outcome.locator("small", has_text="The shortest win is")).to_be_visible()
    assert player.accessibility_faults() == []

    player.page.get_by_role("button", name=f"You avoided {traps - 1} of {traps} traps.").click()
    shown = {}
    for number in range(1, traps + 1):
        title = player.page.locator("#review-title")
        expect(title).to_contain_text(f"Trap {number} of {traps}")
        expect(player.page.locator("#review-text")).to_contain_text("After taking")
        shown["+".join(marked(player, "data-wrong"))] = "avoided" in title.text_content()
        player.page.keyboard.press("ArrowRight")
    assert [trap for trap, avoided in shown.items() if not avoided] == [TRAP]
    assert len(shown) == traps
    button(player, "Done").click()
    player.expect(status="won").hurry("restart")
    expect(player.page.locator("[data-traps]")).to_have_count(0)


def test_the_statistics_fill_in_the_share_of_traps_avoided(player):
    player.open(DEAD_END.address).hurry(DEAD_END.log).hurry("new").expect(log="").hurry("draw")
    player.saved().page.goto("/stats/")
    expect(player.page.locator("#traps")).to_contain_text("in your one game with traps")
    expect(player.page.locator("#traps[data-counting]")).to_have_count(0)
    assert player.accessibility_faults() == []
