"""What a review says, for each kind of move and of solution."""

import pytest

GAME = ["king-tut", "1", "3c+Ts" + " draw" * 8 + " recycle"]
PAIR = "the 3 of clubs and the 10 of spades"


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
    analysis = {"lastWinnable": 1, "firstLost": 5, "mistake": None}
    assert words("onGame", GAME, step, analysis, None) == text


@pytest.mark.parametrize(
    ("played", "better", "text"),
    [
        ("3c+Ts", "draw", f"taking {PAIR}. Drawing"),
        ("draw", "recycle", "drawing. Turning the waste over"),
        ("recycle", "3c+Ts", f"turning the waste over. Taking {PAIR}"),
    ],
)
def test_the_losing_move(words, played, better, text):
    mistake = {"played": played, "why": None, "better": better}
    analysis = {"lastWinnable": 3, "firstLost": 4, "mistake": mistake}
    said = words("onGame", GAME, 3, analysis, None)
    assert said == f"Move 4 lost the game: {text} would have worked."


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
