"""What a review says, for each kind of move and of solution."""

import pytest

MOVES = ["3c+Ts", *["draw"] * 8, "recycle"]
PAIR = "the 3 of clubs and the 10 of spades"
FATES = {"Tc": "gone", "Td": "above", "Th": "buried", "Ts": "taken"}
DOOM = {
    "reason": "blocked",
    "cards": ["3d"],
    "partners": [{"card": card, "fate": fate} for card, fate in FATES.items()],
}


def loss(doom=DOOM, **move):
    losing = {"played": "3c+Ts", "judgement": "mistake", "odds": None, **move}
    return {"lastWinnable": 0, "firstLost": 1, "doom": doom, "losingMove": losing}


@pytest.mark.parametrize(
    ("step", "text"),
    [
        (0, "The cards as dealt. It can still be won."),
        (1, f"Move 1 of 10: taking {PAIR}. It can still be won."),
        (2, "Move 2 of 10: drawing. The search cannot tell whether a win is left."),
        (
            10,
            "Move 10 of 10: turning the waste over. "
            "No win is left. It was winnable until at least move 2.",
        ),
    ],
)
def test_a_step_of_a_game(words, step, text):
    unsure = {"lastWinnable": 1, "firstLost": 5, "doom": None, "losingMove": None}
    assert " ".join(words("onLoss", MOVES, step, unsure)) == text


@pytest.mark.parametrize(
    ("judgement", "odds", "first", "last"),
    [
        ("mistake", None, "The game turned on move 1.", None),
        ("mistake", (0, 90), "The game turned on move 1.", None),
        ("gamble", (40, 75), "Move 1 took a risk, and the unseen cards lay badly.", (40, 75)),
        (
            "luck",
            (100, 100),
            "Move 1 was a fair choice, but the unseen cards lay badly.",
            (99, 100),
        ),
        ("luck", None, "The game turned on move 1.", None),
    ],
)
def test_the_judgement(words, judgement, odds, first, last):
    odds = odds and {"played": odds[0], "best": odds[1]}
    said = words("onLoss", MOVES, 0, loss(judgement=judgement, odds=odds, played="draw"))
    told = "With perfect play it wins {}% of the time, and the safest move {}%."
    assert (said[0], said[2:]) == (first, [told.format(*last)] if last else [])


def test_every_partner_is_told_of_in_the_reason_or_with_the_tags(words):
    assert words("onLoss", MOVES, 0, loss())[1] == (
        "Where it led: The 3 of diamonds could never be paired. "
        "The 10 of spades is taken. The 10 of hearts would stay buried."
    )
    assert words("tagged", DOOM) == [
        "The 10 of clubs is gone.",
        "The 10 of diamonds stays covered until it goes.",
    ]


def test_two_cards_that_never_both_leave(words):
    doom = {"reason": "either", "cards": ["3d", "4d"], "partners": [], "inAnyOrder": False}
    assert words("onLoss", MOVES, 0, loss(doom))[1] == (
        "Where it led: The 3 of diamonds and the 4 of diamonds could never both be paired. "
        "The order of the stock lets only one go."
    )


def test_cards_of_two_ranks_that_are_left_over_are_not_listed(words):
    doom = {
        "reason": "ranks",
        "cards": ["Ac", "Ad", "Qh", "Qs"],
        "partners": [],
        "inAnyOrder": False,
    }
    said = words("onLoss", MOVES, 0, loss(doom))
    assert "Some ace and some queen would always be left over." in said[1]


def test_a_win_and_its_shorter_ways(words):
    detours = [{"step": 1, "cost": 2, "instead": "Kd"}]
    assert words("onWin", MOVES, 0, detours, 8) == [
        "You won in 10 moves.",
        "The shortest win is 8 moves.",
        "Dots mark where there was a shorter way.",
    ]
    assert words("onWin", MOVES, 1, detours, 8) == [
        "At move 2 there was a way that is 2 moves shorter.",
        "Take the king of diamonds.",
    ]
    assert words("onWin", MOVES, 0, [], None) == ["You won in 10 moves."]


@pytest.mark.parametrize(
    ("traps", "avoided", "text"),
    [
        (5, 4, "You avoided 4 of 5 traps."),
        (1, 1, "You avoided the only trap."),
        (2, 0, "You found your way out of 2 traps."),
        (0, 0, "No trap came your way."),
    ],
)
def test_the_credit_for_a_win_is_never_a_reproach(words, traps, avoided, text):
    assert words("credit", traps, avoided) == text


@pytest.mark.parametrize(
    ("start", "shortest", "text"),
    [
        (0, False, "from the start, in 3 moves."),
        (0, True, "from the start, in 3 moves, the fewest possible."),
        (1, False, "from after your move 1, in 2 moves."),
        (2, True, "from after your move 2, in 1 move, the fewest possible."),
    ],
)
def test_both_ends_of_a_solution(words, start, shortest, text):
    solution = {"moves": ["draw"] * 3, "from": start, "shortest": shortest}
    assert words("onSolution", solution, start) == f"A win {text}"
    assert words("onSolution", solution, 3) == f"Won {text}"
