import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st

from stats.daily.histogram import histogram
from stats.daily.models import Profile
from stats.daily.models.entries import UNWON
from tests.stats.daily.conftest import LINE, TODAY, crowd, words_in
from tests.stats.daily.planting import PAR, the_long_way


def test_wins_then_no_help_then_moves_then_cards_and_ties_share_a_rank(daily, visitor):
    games = {
        "Short": (LINE.first(1), 1),
        "Helped": (f"hint {LINE.log}", 1),
        "Far": (f"hint {LINE.first(6)}", 1),
        "Long": (the_long_way(LINE), 1),
        "Dawdler": (f"draw undo {LINE.log}", 999_000),
        "Quick": (LINE.log, 1),
    }
    for name, (log, elapsed) in games.items():
        visitor(name).play(log, elapsed_ms=elapsed)
    assert visitor().board() == [
        (1, "Dawdler", PAR),
        (1, "Quick", PAR),
        (3, "Long", PAR + 9),
        (4, "Helped", PAR),
        (5, "Far", 6),
        (6, "Short", 1),
    ]
    assert "6 players, and 67% won" in visitor().reads()


def test_the_share_who_won_is_rounded_like_any_other_rate(daily, me):
    crowd(daily, [PAR] + [UNWON] * 7)
    assert "8 players, and 13% won" in me.reads()


def test_your_row_shows_wherever_it_is(daily, visitor):
    crowd(daily, [PAR] * 1010 + [PAR + 9] * 2 + [PAR + 30] * 337)
    me = visitor("Nefer")
    assert "Joint 1,011th of 1,350 so far, ahead of 24%" in words_in(me.play(the_long_way(LINE)))
    assert me.board()[10:] == [(1011, "Nefer", PAR + 9)]
    page = me.reads()
    assert "You are ahead of 24% of the others" in page
    assert "30 to 32 moves: 1,010 wins (par) 39 to 41 moves: 3 wins (you)" in page


def test_off_the_board_you_see_your_place_and_nobody_sees_you(daily, visitor):
    me, other = visitor("Nefer"), visitor("Other")
    me.play()
    other.play(the_long_way(LINE))
    me.choose(nickname="Nefer", off_board="on")
    assert other.board() == me.board() == [(1, "Other", PAR + 9)]
    assert "1st of 2 is where you would be" in me.reads()
    me.choose(nickname="Nefer")
    assert [name for _, name, _ in other.board()] == ["Nefer", "Other"]


def test_a_player_has_a_generated_name_until_choosing_one(daily, me, visitor):
    me.play()
    [(_, name, _)] = visitor().board()
    assert f"Your name is {name}" in me.reads()
    me.choose(nickname="  Nefer \t titi ")
    assert visitor().board() == [(1, "Nefer titi", PAR)]
    me.choose(nickname="")
    assert visitor().board() == [(1, name, PAR)]


@pytest.mark.parametrize("nickname", ['"><b onclick=x>{{7}}', "نفرتيتي", "👩‍🚀", "=1+1"])
def test_a_nickname_stays_text(daily, visitor, admin_client, nickname):
    me = visitor(nickname)
    me.play()
    pages = [me.get("/daily/rankings/"), admin_client.get("/admin/stats/entry/")]
    for page in pages:
        assert (nickname in words_in(page), "<b onclick" in page.text) == (True, False)


@pytest.mark.parametrize(
    ("nickname", "words"),
    [
        ("x" * 25, "at most 24 characters"),
        ("a\u202eb", "invisible characters"),
        ("\u3164", "invisible characters"),
        ("a\x00", "Null characters"),
        ("\u200d", "needs a letter"),
    ],
)
def test_a_bad_nickname_is_refused_and_the_old_one_kept(daily, visitor, nickname, words):
    response = visitor("Nefer").choose(nickname=nickname)
    assert (response.status_code, words in response.text) == (400, True)
    assert Profile.objects.get().nickname == "Nefer"


def test_without_a_script_a_won_daily_says_so(daily, me):
    assert "already won" not in me.reads("/daily/")
    me.play()
    assert "You have already won this daily" in me.reads("/daily/")


@pytest.mark.parametrize("page", ["", "rankings/", "rankings/live/", "result.json"])
def test_a_page_takes_as_many_queries_for_a_crowd(daily, me, visitor, page):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert me.get(f"/daily/{TODAY}/{page}").status_code == 200
        return len(made)

    me.play(the_long_way(LINE))
    me.play("draw")
    queries()
    alone = queries()
    crowd(daily, range(PAR, PAR + 50))
    for name in "ABC":
        visitor(name).play()
        me.play("draw")
    assert queries() == alone


lengths = st.integers(20, 10_000)


@given(st.lists(st.tuples(lengths, st.integers(1, 100_000)), min_size=1), st.none() | lengths)
def test_the_histogram_holds_every_win_and_marks_the_right_bars(wins, mine):
    def holds(bar, moves):
        return moves is not None and bar.fewest <= moves <= (bar.most or moves)

    bars = histogram(wins, 20, mine)
    assert sum(bar.count for bar in bars) == sum(count for _, count in wins)
    for bar in bars:
        assert bar.count == sum(count for moves, count in wins if holds(bar, moves))
        assert (bar.par, bar.mine) == (holds(bar, 20), holds(bar, mine))
        assert (bar.height > 0) == (bar.count > 0)
