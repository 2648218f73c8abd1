from games.models.games import UNWON
from tests.stats.daily.conftest import LINE, crowd, words_in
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
    assert visitor().rows() == [
        (1, "Dawdler", PAR),
        (1, "Quick", PAR),
        (3, "Long", PAR + 9),
        (4, "Helped", PAR),
        (5, "Far", None),
        (6, "Short", None),
    ]
    assert "6 players, and 67% won" in visitor().reads()


def test_the_share_who_won_is_rounded_like_any_other_rate(daily, me):
    crowd(daily, [PAR] + [UNWON] * 7)
    assert "8 players, and 13% won" in me.reads()


def test_your_row_shows_wherever_it_is(daily, visitor):
    crowd(daily, [PAR] * 1010 + [PAR + 9] * 2 + [PAR + 30] * 337)
    me = visitor("Nefer")
    assert "Joint 1,011th of 1,350 so far, ahead of 24%" in words_in(me.play(the_long_way(LINE)))
    assert me.rows()[10:] == [(1011, "Nefer", PAR + 9)]
    page = me.reads()
    assert "You are ahead of 24% of the others" in page
    assert "30 to 32 moves: 1,010 wins (the shortest win) 39 to 41 moves: 3 wins (you)" in page


def test_off_the_board_you_see_your_place_and_nobody_sees_you(daily, visitor):
    me, other = visitor("Nefer"), visitor("Other")
    me.play()
    other.play(the_long_way(LINE))
    me.choose(nickname="Nefer", off_board="on")
    assert other.rows() == me.rows() == [(1, "Other", PAR + 9)]
    assert "1st of 2 is where you would be" in me.reads()
    me.choose(nickname="Nefer")
    assert [name for _, name, _ in other.rows()] == ["Nefer", "Other"]


def test_the_percentile_and_the_histogram_wait_for_ten_players(daily, me):
    def shown():
        page = words_in(me.play()) + me.reads()
        assert "Undos" not in page
        return page.count("ahead of 100%"), "Wins, by number of moves" in page

    crowd(daily, [PAR + 9] * 8)
    assert shown() == (0, False)
    crowd(daily, [PAR + 9])
    assert shown() == (2, True)
