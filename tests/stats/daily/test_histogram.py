from hypothesis import given
from hypothesis import strategies as st

from stats.daily.histogram import histogram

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
