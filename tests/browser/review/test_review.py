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


MARKED = ".card:is([data-hint], [data-at-risk], [data-wanted], [data-wrong], [data-tag])"
ADVICE = "Pair the 6 of hearts with the 7 of clubs, not the 7 of spades: "


def buttons(player):
    return player.page.locator("#review button:visible").all_inner_texts()


@pytest.mark.main_path
def test_a_loss_opens_on_one_sentence_and_is_played_on_from_there(player):
    parent = review_dead_end(player).expect(log=DEAD_END.first(7)).data("game")
    review = player.page.locator("#review")
    expect(review).to_contain_text("Move 8: you took the 6 of hearts and the 7 of spades")
    commentary(player).to_contain_text(ADVICE)
    assert review.inner_text().count(".") == 1
    assert buttons(player) == ["Why?", "Show me", "Play on from here", "Done"]
    assert player.page.locator(MARKED).count() == 2
    assert marked(player, "data-wanted") == ["6h", "7c"]
    assert marked(player, "data-doomed") == ["Ac"]
    expect(review).to_have_attribute("data-reason", "blocked")
    expect(review).to_have_attribute("data-judgement", "mistake")
    player.hurry("6h+7c").expect(log=DEAD_END.first(7))

    commentary(player.reload()).to_contain_text(ADVICE)
    button(player, "Play on from here").click()
    expect(player.words).to_contain_text(ADVICE)
    player.hurry("6h+7c").saved().expect(log=f"{DEAD_END.first(7)} hint 6h+7c")
    games = stored(player)
    assert games[player.data("game")]["parent"] == parent
    assert games[parent]["log"] == DEAD_END.log
    assert [game["assisted"] for game in exported(player)] == [False, True]


def test_why_has_the_fates_and_the_timeline_and_works_by_keyboard(player):
    keyboard = review_dead_end(player).page.keyboard
    keyboard.press("Tab")
    keyboard.press("Enter")
    commentary(player).to_contain_text(
        "The game turned on move 8. Where it led: The ace of clubs could never be paired. "
        "The queen of clubs would stay buried. "
        "The queen of diamonds, the queen of hearts and the queen of spades would stay covered "
        "too long."
    )
    assert marked(player, "data-tag") == ["Ac", "Qc", "Qd", "Qh", "Qs"]
    assert tags(player) == ["too late", "stuck", "buried"]
    assert marked(player, "data-wrong") == ["6h", "7s"]

    slider = player.page.get_by_role("slider", name="Moves played")
    expect(slider).to_be_focused()
    keyboard.press("End")
    commentary(player).to_contain_text("No win is left")
    expect(button(player, "Play on from move 8")).to_be_visible()
    for key in ["Home", "Tab", "ArrowRight"]:
        keyboard.press(key)
    spoken = "Move 1 of 8: taking the king of diamonds. It can still be won."
    expect(slider).to_have_attribute("aria-valuetext", spoken)
    keyboard.press("Escape")
    commentary(player).to_contain_text(ADVICE)
    keyboard.press("Escape")
    player.expect(log=DEAD_END.log, status="stuck")
    expect(player.page.locator(f"{MARKED}, [data-doomed]")).to_have_count(0)
    expect(player.control("why")).to_be_focused()


def test_a_marked_card_does_not_look_picked_hinted_at_or_freed(clocked_player):
    player = clocked_player

    def look(card, part):
        return player.card(card).evaluate("(card, part) => getComputedStyle(card)[part]", part)

    review_dead_end(player)
    assert look("7c", "boxShadow") == look("4c", "boxShadow")
    button(player, "Why?").click()
    free, covered = look("4c", "backgroundColor"), look("9s", "backgroundColor")
    assert look("Qh", "backgroundColor") not in (free, covered)
    assert look("Qh", "boxShadow") == look("Ac", "boxShadow") == look("9s", "boxShadow")
    button(player, "Back").click()
    stop_time(player)
    button(player, "Show me").click()
    assert (marked(player, "data-wanted"), marked(player, "data-hint")) == (["6h", "7c"], [])


def test_a_regrouping_shows_the_needed_card_covered_and_on_top(player):
    player.open("/play/king-tut/4/").hurry(eager("king-tut", 4).moves).press("why")
    commentary(player).to_contain_text(
        "buries the queen of diamonds, a partner for the ace of hearts"
    )
    rows = player.page.locator("#review figure")
    expect(rows).to_contain_text(["queen of diamonds is covered", "queen of diamonds is on top"])
    on_top = [rows.nth(row).locator(".wanted:last-child").count() for row in (0, 1)]
    assert (rows.locator(".wanted").count(), on_top) == (2, [0, 1])


def test_a_past_game_opens_by_its_link_and_the_better_way_plays_offline(new_player):
    player = new_player(first_visit=True, now=datetime.now(UTC))
    past = player.open(DEAD_END.address).hurry(DEAD_END.log).saved().data("game")
    player.control("new").click()
    player.saved().page.evaluate("(id) => localStorage.removeItem(`kingtut:game:${id}`)", past)
    [ended] = [each["ended_at"] for each in exported(player) if each["id"] == past]
    player.open(f"{DEAD_END.address}?game={past}&review=1").expect(game=past)
    commentary(player).to_contain_text(ADVICE)
    [reviewed] = [each for each in exported(player.saved()) if each["id"] == past]
    assert (reviewed["log"], reviewed["ended_at"]) == (DEAD_END.log, ended)
    assert reviewed["helped_at"] > ended
    assert not reviewed["assisted"]

    player.context.set_offline(True)
    stop_time(player)
    button(player, "Show me").click()
    player.page.clock.run_for(120_000)
    commentary(player).to_contain_text("That saves the ace of clubs, and the game.")
    assert player.data("log").startswith(f"{DEAD_END.first(7)} 6h+7c")
    expect(player.card("Ac")).to_have_attribute("data-pile", "removed")
    for name in ("Back", "Why?", "Show me a win", "Pause"):
        button(player, name).click()
    player.page.clock.run_for(5_000)
    player.expect(log=DEAD_END.first(7))
    button(player, "Next move").click()
    player.expect(log=f"{DEAD_END.first(7)} 6h+7c")
    button(player, "Play").click()
    player.page.clock.run_for(120_000)
    player.expect(status="won")
    assert game("king-tut", int(DEAD_END.deal), player.data("log")).position.won
    button(player, "Play on from move 8").click()
    player.expect(log=DEAD_END.first(7), status="playing")


def test_a_win_is_set_against_the_shortest_and_only_later_tries_count_as_helped(clocked_player):
    player = clocked_player
    # With its red suits swapped the deal plays the same, but no catalogue knows its par.
    swap = str.maketrans("hd", "dh")
    cards = "".join(map(str, game("king-tut", int(WIN.deal)).deal.cards)).translate(swap)
    moves = [move if move in ("draw", "recycle") else move.translate(swap) for move in WIN.moves]
    player.open(f"/play/king-tut/{cards}/").hurry(["draw"] * 8 + ["recycle", *moves]).saved()
    shortest = f"The shortest win is {FEWEST} moves."
    expect(player.page.locator("#outcome")).to_contain_text(shortest)

    button(player, "Review").click()
    commentary(player).to_contain_text(f"You won in {len(moves) + 9} moves. {shortest}")
    player.page.get_by_role("button", name="Go to move").click()
    commentary(player).to_contain_text("there was a way that is 9 moves shorter. Take")
    expect(player.page.locator("#review .primary")).to_be_visible()
    player.page.get_by_role("slider").press("Home")
    assert buttons(player)[-4:-2] == ["Restart", "Show me a win"]
    stop_time(player)
    button(player, "Show me a win").click()
    commentary(player).to_contain_text(f"from the start, in {FEWEST} moves, the fewest possible.")
    button(player, "Back").click()
    button(player, "Done").click()
    player.page.clock.resume()
    player.hurry("restart draw").saved()
    assert [game["assisted"] for game in exported(player)] == [False, True]


def test_bad_luck_is_said_to_be_so_until_an_earlier_try_has_shown_the_stock(player):
    loss = eager("king-tut", 8).moves
    review = player.open("/play/king-tut/8/").hurry(loss).page.locator("#review")
    player.press("why")
    expect(review).to_have_attribute("data-judgement", "luck")
    commentary(player).to_contain_text("You could not have known.")
    expect(review).not_to_contain_text("%")
    button(player, "Why?").click()
    commentary(player).to_contain_text("was a fair choice")
    assert (marked(player, "data-wrong"), marked(player, "data-doubtful")) == ([], ["4s", "9s"])
    button(player, "Back").click()
    button(player, "Done").click()
    player.hurry(["restart", *loss, "why"])
    expect(review).to_have_attribute("data-judgement", "mistake")
    commentary(player).not_to_contain_text("You could not have known.")
    button(player, "Why?").click()
    assert marked(player, "data-wrong") == ["4s", "9s"]
