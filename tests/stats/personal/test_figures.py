import re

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
    assert phone.figures(*names, rules="strict-pyramid") == ("0", "–", "0", "–", "–")


def test_the_notes_on_the_figures_follow_their_counts(phone):
    def notes():
        page = phone.get("/stats/").text
        return [note.strip() for note in re.findall('class="note">([^<]*)', page)]

    phone.lose(RANDOM)
    assert notes()[-2:] == ["beyond a deal’s shortest win", "of 28 on average; 0 in all"]
    phone.repeat(phone.win(), 39)
    phone.win(PYRAMID_WIN)
    phone.lose(RANDOM)
    phone.play(WIN, log="draw")
    solve(WIN, par=30)
    solve(PYRAMID_WIN, par=None)
    assert notes() == [
        "1 unfinished",
        "2 lost",
        "of finished games",
        "wins in a row",
        "41 of 41; 2 losses not yet known",
        "41 of 43",
        "on average; 40 wins were the shortest; not yet known for 1 win",
        "of 28 on average; 1,148 in all",
    ]


def test_a_win_with_no_time_sets_no_record(phone):
    phone.win(elapsed_ms=0)
    assert phone.figures("won", "best-time") == ("1", "–")


def test_a_win_with_help_sets_no_record(phone):
    phone.win(log=f"hint {WIN.log}")
    solve(WIN, par=30)
    assert phone.figures("won", "streak") == ("1", "1")
    records = "best-score", "best-time", "typical-time", "fewest-moves", "over-par"
    assert set(phone.figures(*records)) == {"–"}
    assert "at par" not in phone.get("/stats/").text


def test_a_loss_without_help_that_scored_nothing_is_a_best_score(phone):
    phone.lose(RANDOM)
    assert phone.figures("best-score") == ("0",)


def test_the_page_explains_its_counting_in_three_sentences(phone):
    phone.win()
    words = re.search(r'(?s)id="counting"[^>]*>(.*?)</p>', phone.get("/stats/").text)[1]
    assert 1 <= words.count(".") <= 3
