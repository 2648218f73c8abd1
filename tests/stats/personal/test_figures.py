import re

import pytest

from games.players import preferences
from tests.stats.personal.browsers import RANDOM, solve
from tests.support.lines import DEAD_END, PYRAMID_WIN, WIN


def test_every_figure_of_a_short_history(phone):
    phone.win(elapsed_ms=95_900)
    phone.win(elapsed_ms=400_000, log=f"draw undo {WIN.log}")
    phone.win(PYRAMID_WIN, elapsed_ms=130_000)
    phone.lose()
    phone.win(elapsed_ms=20_000, log=f"hint {WIN.log}")
    phone.play(WIN, log="draw")
    solve(WIN, par=28)
    solve(PYRAMID_WIN, par=31)
    solve(DEAD_END, verdict="unwinnable")
    assert phone.figures() == {
        "played": "6",
        "won": "4",
        "win-rate": "80%",
        "streak": "1",
        "daily-streak": "0",
        "winnable": "100%",
        "unhelped": "60%",
        "best-streak": "2",
        "best-score": "1,240",
        "mean-score": "996",
        "best-time": "1:35",
        "typical-time": "2:10",
        "fewest-moves": "30",
        "over-par": "1.3",
        "cleared": "23.2",
    }
    names = "played", "win-rate", "best-streak", "typical-time", "fewest-moves"
    assert phone.figures(*names, rules="king-tut") == ("5", "75%", "1", "4:07", "30")
    assert phone.figures(*names, rules="pyramid") == ("1", "100%", "1", "2:10", "31")
    unplayed = {"played": "0", "streak": "0", "won": "0", "best-streak": "0"}
    assert phone.figures(rules="strict-pyramid") == unplayed


@pytest.mark.parametrize(
    ("play", "second"),
    [
        pytest.param(lambda phone: phone.play(WIN, log="draw"), "streak", id="nothing finished"),
        pytest.param(lambda phone: phone.lose(RANDOM), "win-rate", id="only a loss"),
        pytest.param(lambda phone: phone.win(log=f"hint {WIN.log}"), "win-rate", id="helped"),
        pytest.param(lambda phone: phone.win(), "win-rate", id="a win"),
    ],
)
@pytest.mark.parametrize("rules", ["", "king-tut"])
def test_there_are_four_headlines_and_every_tile_has_a_number(phone, play, second, rules):
    play(phone)
    headlines = phone.get("/stats/", {"rules": rules}).context["tiles"].headlines
    assert (len(headlines), headlines[1].name) == (4, second)
    assert all(value[0].isdigit() for value in phone.figures(rules=rules).values())


def test_a_hidden_clock_hides_the_times(phone):
    def pages_with_the_time():
        return [page for page in ("/stats/", "/stats/history/") if ">1:35<" in phone.get(page).text]

    phone.win(elapsed_ms=95_000)
    assert pages_with_the_time() == ["/stats/", "/stats/history/"]
    phone.cookies[preferences.COOKIE] = "clock=off"
    assert pages_with_the_time() == []


def test_the_notes_on_the_figures_follow_their_counts(phone):
    def notes():
        page = phone.get("/stats/").text
        return [note.strip() for note in re.findall('class="note">([^<]*)', page)]

    phone.lose(RANDOM)
    assert notes()[-1] == "of 28 on average; 0 in all"
    phone.repeat(phone.win(), 39)
    phone.win(PYRAMID_WIN)
    phone.lose(RANDOM)
    phone.play(WIN, log="draw")
    solve(WIN, par=30)
    solve(PYRAMID_WIN, par=None)
    assert notes() == [
        "1 unfinished",
        "41 of 43",
        "wins in a row",
        "days in a row",
        "2 lost",
        "41 of 41; 2 losses not yet known",
        "41 of 43",
        "of 28 on average; 1,148 in all",
        "on average; 40 wins were the shortest; not yet known for 1 win",
    ]


def test_a_win_with_no_time_sets_no_record(phone):
    phone.win(elapsed_ms=0)
    assert phone.figures("won") == ("1",)
    assert "best-time" not in phone.figures()


def test_a_win_with_help_sets_no_record(phone):
    phone.win(log=f"hint {WIN.log}")
    solve(WIN, par=30)
    assert phone.figures("won", "streak") == ("1", "1")
    records = "best-score", "best-time", "typical-time", "fewest-moves", "over-par"
    assert phone.figures().keys().isdisjoint(records)
    assert "Win a game without help" in phone.get("/stats/").text


def test_a_loss_without_help_that_scored_nothing_is_a_best_score(phone):
    phone.lose(RANDOM)
    assert phone.figures("best-score") == ("0",)


def test_the_page_explains_its_counting_in_three_sentences(phone):
    phone.win()
    words = re.search(r'(?s)id="counting"[^>]*>(.*?)</p>', phone.get("/stats/").text)[1]
    assert 1 <= words.count(".") <= 3
