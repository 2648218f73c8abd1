"""Review, on the real board."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import button, marked, review_dead_end, stored, tags
from tests.browser.stats.pages import exported
from tests.js.solver.games import eager, game
from tests.support.lines import DEAD_END, WIN
from tests.support.reference import PAR

FEWEST = PAR["king-tut", int(WIN.deal)]


def commentary(player):
    return expect(player.page.locator("#review-text"))


def stop_time(player):
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 60"))


@pytest.mark.journey
def test_the_losing_move_is_found_stepped_around_and_tried_again(player):
    parent = review_dead_end(player).expect(log=DEAD_END.first(7)).data("game")
    commentary(player).to_contain_text(
        "Move 8, the 6 of hearts and the 7 of spades, was a mistake: odds fell from 96% to 0%. "
        "After it, the ace of clubs could never leave. The queen of clubs would stay buried. "
        "The queen of diamonds, the queen of hearts and the queen of spades would stay covered "
        "too long. "
        "Pair the 6 of hearts with the 7 of clubs instead."
    )
    review = player.page.locator("#review")
    expect(review).to_have_attribute("data-reason", "blocked")
    expect(review).to_have_attribute("data-judgement", "mistake")
    assert marked(player, "data-doomed") == ["Ac"]
    assert marked(player, "data-tag") == ["Ac", "Qc", "Qd", "Qh", "Qs"]
    assert tags(player) == ["too late", "trapped", "buried"]
    assert marked(player, "data-hint") == ["6h", "7c"]
    assert marked(player, "data-mistake") == ["7s"]
    player.hurry("6h+7c").expect(log=DEAD_END.first(7))

    keyboard, slider = player.page.keyboard, player.page.get_by_role("slider", name="Moves played")
    expect(slider).to_be_focused()
    keyboard.press("End")
    commentary(player).to_contain_text("No win is left")
    for key in ["Home", "Tab", "ArrowRight"]:
        keyboard.press(key)
    spoken = "Move 1 of 8: taking the king of diamonds. It can still be won."
    expect(slider).to_have_attribute("aria-valuetext", spoken)
    keyboard.press("Escape")
    player.expect(log=DEAD_END.log, status="stuck")
    for mark in ("data-hint", "data-mistake", "data-doomed"):
        assert marked(player, mark) == []

    keyboard.press("Enter")
    commentary(player).to_contain_text("was a mistake")
    commentary(player.reload()).to_contain_text("was a mistake")
    keyboard.press("End")
    button(player, "Retry from move 8").click()
    player.hurry("6h+7c").saved().expect(log=f"{DEAD_END.first(7)} hint 6h+7c")
    games = stored(player)
    assert games[player.data("game")]["parent"] == parent
    assert games[parent]["log"] == DEAD_END.log
    assert [game["assisted"] for game in exported(player)] == [False, True]


def test_a_past_game_opens_by_its_link_and_its_solution_plays_offline(new_player):
    player = new_player(first_visit=True, now=datetime.now(UTC))
    past = player.open(DEAD_END.address).hurry(DEAD_END.log).saved().data("game")
    player.control("new").click()
    player.saved().page.evaluate("(id) => localStorage.removeItem(`kingtut:game:${id}`)", past)
    [ended] = [each["ended_at"] for each in exported(player) if each["id"] == past]
    player.open(f"{DEAD_END.address}?game={past}&review=1").expect(game=past)
    commentary(player).to_contain_text("was a mistake")
    [reviewed] = [each for each in exported(player.saved()) if each["id"] == past]
    assert (reviewed["log"], reviewed["ended_at"]) == (DEAD_END.log, ended)
    assert reviewed["helped_at"] > ended
    assert not reviewed["assisted"]

    player.context.set_offline(True)
    stop_time(player)
    player.page.get_by_role("button", name="Watch").click()
    player.page.clock.run_for(60_000)
    commentary(player).to_contain_text("That saves the ace of clubs, and the game.")
    assert player.data("log").startswith(f"{DEAD_END.first(7)} 6h+7c")
    expect(player.card("Ac")).to_have_attribute("data-pile", "removed")
    expect(button(player, "Retry from move 8")).to_be_enabled()
    button(player, "Show me a solution").click()
    button(player, "Pause").click()
    player.page.clock.run_for(5_000)
    player.expect(log=DEAD_END.first(7))
    button(player, "Next move").click()
    player.expect(log=f"{DEAD_END.first(7)} 6h+7c")
    button(player, "Play").click()
    player.page.clock.run_for(120_000)
    player.expect(status="won")
    assert game("king-tut", int(DEAD_END.deal), player.data("log")).position.won
    button(player, "Back").click()
    commentary(player).to_contain_text("was a mistake")


def test_a_win_is_set_against_par_and_only_later_tries_count_as_helped(clocked_player):
    player = clocked_player
    # With its red suits swapped the deal plays the same, but no catalogue knows its par.
    swap = str.maketrans("hd", "dh")
    cards = "".join(map(str, game("king-tut", int(WIN.deal)).deal.cards)).translate(swap)
    moves = [move if move in ("draw", "recycle") else move.translate(swap) for move in WIN.moves]
    player.open(f"/play/king-tut/{cards}/").hurry(["draw"] * 8 + ["recycle", *moves]).saved()
    expect(player.page.locator("#outcome")).to_contain_text(f"Par is {FEWEST}")

    button(player, "Review").click()
    commentary(player).to_contain_text(f"You won in {len(moves) + 9} moves. Par is {FEWEST}")
    player.page.get_by_role("button", name="Go to move").click()
    commentary(player).to_contain_text("a draw, cost 9 extra moves.")
    player.page.get_by_role("slider").press("Home")
    stop_time(player)
    button(player, "Show me a solution").click()
    commentary(player).to_contain_text(f"from the start, in {FEWEST} moves, the fewest possible.")
    button(player, "Back").click()
    button(player, "Done").click()
    player.page.clock.resume()
    player.hurry("restart draw").saved()
    assert [game["assisted"] for game in exported(player)] == [False, True]


def test_bad_luck_is_not_crossed_out_until_an_earlier_try_has_shown_the_stock(player):
    loss = eager("king-tut", 8).moves
    review = player.open("/play/king-tut/8/").hurry(loss).page.locator("#review")
    button(player, "Review").click()
    expect(review).to_have_attribute("data-judgement", "luck")
    assert (marked(player, "data-mistake"), marked(player, "data-doubtful")) == ([], ["4s", "9s"])
    button(player, "Done").click()
    player.hurry(["restart", *loss])
    button(player, "Review").click()
    expect(review).to_have_attribute("data-judgement", "mistake")
    assert marked(player, "data-mistake") == ["4s", "9s"]
