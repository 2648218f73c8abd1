"""A daily's result, in the words that a player passes on."""

import pytest


@pytest.mark.parametrize(("assisted", "help_had"), [(True, "with"), (False, "without")])
@pytest.mark.parametrize(
    ("cleared", "par", "feat"),
    [
        (28, 44, "won in 44 moves (par)"),
        (28, 40, "won in 44 moves (4 over par)"),
        (28, None, "won in 44 moves"),
        (1, 40, "cleared 1 of 28 cards"),
    ],
)
def test_every_kind_of_result(words, cleared, par, feat, assisted, help_had):
    result = {"date": "2026-09-05", "moves": 44, "elapsedMs": 247_000}
    assert words("shared", {**result, "cleared": cleared, "par": par, "assisted": assisted}) == (
        f"King Tut daily, 5 September 2026: I {feat}, {help_had} help, in 4:07.\n"
        "https://example.com/daily/2026-09-05/"
    )
