"""Review, on the real board."""

from playwright.sync_api import expect

from tests.browser.help.steps import button, marked, review_dead_end, stored
from tests.hints.games import game, with_moves
from tests.lines import DEAD_END, WIN
from tests.reference import PAR

FEWEST = PAR["king-tut", int(WIN.deal)]


def commentary(player):
    return expect(player.page.locator("#review-text"))


def test_it_opens_on_the_move_that_lost_the_game(player):
    review_dead_end(player).expect(log=DEAD_END.first(7))
    commentary(player).to_have_text(
        "Move 8 lost the game: taking the 6 of hearts and the 7 of spades. "
        "Taking the 6 of hearts and the 7 of clubs would have worked."
    )
    assert marked(player, "data-hint") == ["6h", "7c"]
    assert marked(player, "data-mistake") == ["7s"]
    player.tap("6h")
    player.tap("7c")
    button(player, "Done").click()
    player.expect(log=f"{DEAD_END.log} hint", status="stuck")
    assert marked(player, "data-hint") == marked(player, "data-mistake") == []


def test_it_can_be_stepped_through_by_keyboard(player):
    keyboard = review_dead_end(player).page.keyboard
    slider = player.page.get_by_role("slider", name="Moves played")
    expect(slider).to_be_focused()
    keyboard.press("End")
    commentary(player).to_contain_text("No win is left")
    keyboard.press("Home")
    keyboard.press("Tab")
    keyboard.press("ArrowRight")
    player.expect(log="Kd")
    spoken = "Move 1 of 8: taking the king of diamonds. It can still be won."
    expect(slider).to_have_attribute("aria-valuetext", spoken)
    keyboard.press("Escape")
    expect(button(player, "Review")).to_be_focused()


def test_trying_again_starts_an_assisted_child_of_the_game(player):
    parent = review_dead_end(player).data("game")
    button(player, "Try again from here").click()
    expect(player.page.locator("#review")).to_be_hidden()
    player.play("6h+7c").saved().expect(log=f"hint {DEAD_END.first(7)} 6h+7c")
    games = stored(player)
    assert games[player.data("game")]["parent"] == parent
    assert games[parent]["log"] == f"{DEAD_END.log} hint"


def test_a_solution_plays_pauses_steps_and_wins_offline(player):
    player.page.clock.install()
    review_dead_end(player).context.set_offline(True)
    button(player, "Show me a solution").click()
    button(player, "Pause").click()
    paused_at = player.data("log")
    player.page.clock.run_for(5_000)
    assert player.data("log") == paused_at
    button(player, "Next move").click()
    assert player.data("log").split()[:-1] == paused_at.split()
    button(player, "Play").click()
    player.page.clock.run_for(120_000)
    player.expect(status="won")
    assert with_moves(game("king-tut", 15), player.data("log").split()).position.won
    button(player, "Back").click()
    commentary(player).to_contain_text("Move 8 lost the game")


def test_a_win_is_set_against_par(player):
    player.open(WIN.address).hurry(["draw"] * 8 + ["recycle", *WIN.moves])
    button(player, "Review").click()
    commentary(player).to_contain_text(f"You won in {len(WIN.moves) + 9} moves. Par is {FEWEST}")
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 60"))
    button(player, "Show me a solution").click()
    commentary(player).to_have_text(
        f"A win from the start, in {FEWEST} moves, the fewest possible."
    )


def test_par_is_worked_out_for_a_deal_that_came_without_one(player):
    cards = "".join(map(str, game("king-tut", int(WIN.deal)).deal.cards))
    # The same game with hearts and diamonds swapped is in no catalogue.
    swap = str.maketrans("hd", "dh")
    moves = [move if move in ("draw", "recycle") else move.translate(swap) for move in WIN.moves]
    player.open(f"/play/king-tut/{cards.translate(swap)}/")
    player.hurry(["draw"] * 8 + ["recycle", *moves])
    expect(player.page.locator("#outcome")).to_contain_text(f"Par is {FEWEST}")


def test_a_past_game_is_reviewed_by_its_link(player):
    past = player.open(DEAD_END.address).hurry(DEAD_END.log).saved().data("game")
    player.control("new").click()
    player.saved().page.evaluate("(id) => localStorage.removeItem(`kingtut:game:${id}`)", past)
    player.open(f"{DEAD_END.address}?game={past}&review=1")
    commentary(player).to_contain_text("Move 8 lost the game")
    player.expect(game=past)


def test_a_deal_that_could_never_be_won_has_no_solution_to_show(player):
    player.open("/play/pyramid-1-pass/1/").play("draw").open("/play/pyramid-1-pass/1/?review=1")
    commentary(player).to_contain_text("This deal could never be won.")
    expect(button(player, "Show me a solution")).to_be_disabled()


def test_a_move_in_another_tab_ends_the_review(player):
    other = review_dead_end(player).second_tab().open(DEAD_END.address)
    other.play("undo")
    expect(player.page.locator("#review")).to_be_hidden()
    player.expect(log=f"{DEAD_END.log} hint undo")
