"""A day's results, as a player passes them on."""

from datetime import date

import pytest

from games.deals.dailies import RULES, Kind, address_of, title_of
from games.table.wording import daily_line

TRAPS = [{"avoided": True}, {"avoided": False}, {"avoided": True}]
WIN = {"won": True, "cleared": 28, "moves": 44, "par": 36, "helped": False, "traps": TRAPS}


def test_a_day_with_all_three_won(words):
    lines = [
        WIN | {"rules": "relaxed-pyramid", "par": 44, "traps": []},
        WIN | {"rules": "king-tut"},
        WIN | {"rules": "giza", "moves": 28, "par": None, "helped": True, "traps": TRAPS[:1]},
    ]
    assert words("shared", lines, 3).splitlines() == [
        "King Tut dailies, 5 September 2026",
        "⭐ Pyramid: Won in 44 moves · no traps met",
        "✅ King Tut: Won in 44 moves · 2 of 3 traps avoided",
        "✅ Giza: Won in 28 moves, with help · 1 of 1 trap avoided",
        "👑 All three won: a crown!",
        "🔥 Streak: 3 days.",
        "https://example.com/today/2026-09-05/",
    ]


@pytest.mark.parametrize(
    ("rules", "cleared", "said"),
    [
        ("giza", 30, "🔸 Giza: 30 of 52 cards"),
        ("four-aces", 2, "🔸 Four Aces: 2 of 4 aces"),
        ("triangle", 28, "🔸 Triangle: All but the stock"),
    ],
)
def test_a_loss_says_only_how_far_it_got(words, rules, cleared, said):
    line = WIN | {"rules": rules, "won": False, "cleared": cleared, "par": 44, "traps": None}
    assert words("shared", [line], 0).splitlines()[1:-1] == [said]


@pytest.mark.parametrize(("kind", "rules"), [(kind, each) for kind in Kind for each in RULES[kind]])
def test_the_twins_agree_on_each_daily(words, kind, rules):
    assert words("kindOf", rules.name) == kind
    assert words("dailyAddress", "2026-09-05", kind) == address_of(date(2026, 9, 5), kind)
    assert words("dailyTitle", rules.name) == title_of(rules)
    assert words("dailyLine", rules.name) == daily_line(rules)
