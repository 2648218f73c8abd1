"""What the server loses comes back from the browser, and what was erased does not."""

from playwright.sync_api import expect

from games.puzzles import ladders
from games.puzzles.codes import start_of
from games.solver import solve
from tests.browser.stats.pages import SAVES, begin, exported, finish, link, press, says, shows
from tests.support.lines import PYRAMID_WIN, STRICT_WIN, WIN
from tests.support.server import prepared, serve, wait_until


def erase(player):
    player.page.goto("/stats/erase/")
    press(player, "Erase everything")
    says(player, "Everything is erased")


def puzzles_saved(player):
    return len(player.context.request.get("/stats/export.json").json()["puzzles"])


def test_a_restore_loses_no_saved_game_or_puzzle_and_undoes_no_erasure(new_player, tmp_path):
    with serve(prepared(tmp_path / "site")) as server:
        ann, bob, bobs_laptop = (new_player(server.url) for _ in range(3))
        finish(ann, PYRAMID_WIN)
        link(finish(bob, WIN), bobs_laptop)
        finish(bobs_laptop, STRICT_WIN).page.goto("/healthz")
        server.manage("backup", tmp_path / "before.sqlite3")

        finish(ann, WIN)
        puzzle = next(iter(ladders.rungs()))
        ann.open(f"/puzzles/{puzzle}/").hurry(solve(start_of(puzzle).position).moves)
        wait_until(lambda: puzzles_saved(ann), "the puzzle to be saved")
        ann.page.wait_for_function("() => JSON.parse(localStorage['kingtut:puzzles']).results[0]")
        ann.page.goto("/healthz")
        erase(bob)

        server.stop()
        server.manage("restore", tmp_path / "before.sqlite3")
        server.start()
        assert (len(exported(ann)), puzzles_saved(ann)) == (1, 0)
        ann.page.goto("/stats/")
        shows(ann, played=2, won=2)
        wait_until(lambda: puzzles_saved(ann), "the puzzle to come back")

        bobs_laptop.page.goto("/stats/")
        says(bobs_laptop, "were erased")
        assert exported(bobs_laptop) == []


def test_reloading_a_win_that_a_restore_took_sends_it_again(new_player, tmp_path):
    with serve(prepared(tmp_path / "old")) as server:
        ann = finish(new_player(server.url), PYRAMID_WIN)
        server.manage("backup", tmp_path / "before.sqlite3")
        finish(ann, WIN)
        server.stop()
        server.manage("restore", tmp_path / "before.sqlite3")
        server.start()
        ann.reload()
        wait_until(lambda: len(exported(ann)) == 2, "the win to come back")


def answer(player, *choices):
    question = player.page.get_by_role("dialog")
    expect(question).to_have_accessible_name("Keep what you played here?")
    expect(question).to_contain_text("1 game played here was not saved yet.")
    expect(question.get_by_role("button").first).to_be_focused()
    assert player.accessibility_faults() == []
    for choice in choices:
        question.get_by_role("button", name=choice).click()
    expect(question).to_be_hidden()


def away_during_an_erasure(new_player, cable):
    phone, laptop = new_player(), finish(new_player(cable.url), WIN)
    link(phone, laptop)
    begin(laptop, PYRAMID_WIN)
    cable.cut()
    erase(phone)
    game = laptop.hurry(PYRAMID_WIN.first(3)).data("game")
    cable.mend()
    laptop.page.evaluate("dispatchEvent(new Event('online'))")
    expect(laptop.page.locator("#keep-unsent")).to_be_visible()
    expect(laptop.page.locator("#saving")).to_have_text("")
    return phone, laptop, game


def test_a_game_played_during_an_erasure_elsewhere_can_be_kept_and_played_on(new_player, cable):
    phone, laptop, game = away_during_an_erasure(new_player, cable)
    laptop.page.keyboard.press("Escape")
    assert exported(laptop) == []
    answer(laptop.reload(), "Keep, as a new player")
    laptop.expect(game=game).hurry(PYRAMID_WIN.moves[3:]).saved()
    assert [(each["id"], each["status"]) for each in exported(laptop)] == [(game, "won")]
    assert exported(phone) == []


def test_or_it_can_be_erased_with_the_rest(new_player, cable):
    _, laptop, _ = away_during_an_erasure(new_player, cable)
    cable.seen.clear()
    laptop.page.goto("/stats/")
    answer(laptop, "Erase here too", "Yes, erase it")
    laptop.page.reload()
    says(laptop, "No games yet")
    assert not [path for method, path in cable.seen if method == "POST" and SAVES in path]
