"""A daily's result, as a player passes it on."""

import pytest

RESULT = {
    "date": "2026-09-05",
    "moves": 44,
    "cleared": 28,
    "par": 36,
    "helped": False,
    "streak": 0,
}


def test_a_win_over_par(words):
    assert words("shared", RESULT | {"streak": 3}).splitlines() == [
        "King Tut daily, 5 September 2026",
        "Won in 44 moves. Streak: 3 days.",
        "🟦🟦🟦🟧🟦🟦🟦",
        "🟦🟦🟨🟧🟧🟦🟦",
        "🟦🟨🟨🟨🟨🟨🟦",
        "🟨🟨🟨🟨🟨🟨🟨",
        "https://example.com/daily/2026-09-05/",
    ]


@pytest.mark.parametrize(
    ("other", "said", "blocks"),
    [
        ({"par": 44}, "Won in 44 moves: the shortest win!", {"🟨": 15, "⭐": 1}),
        (
            {"par": 43, "helped": True},
            "Won in 44 moves. With help.",
            {"🟨": 15, "🟧": 1},
        ),
        ({"par": None, "streak": 1}, "Won in 44 moves. Streak: 1 day.", {"🟨": 16}),
        ({"cleared": 27}, "Cleared 27 of 28 cards.", {"🟧": 15, "⬜": 1}),
        ({"cleared": 0}, "Cleared 0 of 28 cards.", {"⬜": 16}),
    ],
)
def test_every_other_kind_of_result(words, other, said, blocks):
    text = words("shared", RESULT | other)
    assert text.splitlines()[1] == said
    assert {block: text.count(block) for block in blocks} == blocks
