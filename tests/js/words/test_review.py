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
ADVICE = {"idea": "pair-instead", "cards": ["Ts"], "goal": ["3d"]}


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
    ("judgement", "odds", "text"),
    [
        ("mistake", None, "was a mistake."),
        ("mistake", (0, 90), "was a mistake: odds fell from 90% to 0%."),
        ("gamble", (40, 75), "was a gamble on unseen cards: odds fell from 75% to 40%."),
        ("luck", (100, 100), "was bad luck: at 99% to win, it was a fair choice."),
        ("luck", None, "lost. The search cannot tell if you could have known."),
    ],
)
def test_the_judgement(words, judgement, odds, text):
    odds = odds and {"played": odds[0], "best": odds[1]}
    said = words("onLoss", MOVES, 0, loss(judgement=judgement, odds=odds, played="draw"))
    assert said[0] == f"Move 1, a draw, {text}"


def test_every_partner_is_told_of_in_the_reason_or_with_the_tags(words):
    assert words("onLoss", MOVES, 0, loss())[1:] == [
        "After it, the 3 of diamonds could never leave.",
        "The 10 of spades is taken. The 10 of hearts would stay buried.",
    ]
    assert words("tagged", DOOM) == [
        "The 10 of clubs is gone.",
        "The 10 of diamonds is stuck higher up.",
    ]


def test_two_cards_that_never_both_leave(words):
    doom = {"reason": "either", "cards": ["3d", "4d"], "partners": [], "inAnyOrder": False}
    assert words("onLoss", MOVES, 0, loss(doom, judgement="luck"))[1:] == [
        "As the cards lay, the 3 of diamonds and the 4 of diamonds could never both leave.",
        "The order of the stock lets only one go.",
    ]


def test_cards_of_two_ranks_that_are_left_over_are_not_listed(words):
    doom = {
        "reason": "ranks",
        "cards": ["Ac", "Ad", "Qh", "Qs"],
        "partners": [],
        "inAnyOrder": False,
    }
    said = words("onLoss", MOVES, 0, loss(doom))
    assert said[1:] == ["Some ace and some queen would always be left over."]


def test_advice_says_what_it_does_for_the_doomed_card_and_never_blames_bad_luck(words):
    pair = "Pair the 10 of spades with the 3 of diamonds instead."
    move = {"advice": ADVICE, "judgement": "mistake", "rescue": {"card": "3d", "partner": "Ts"}}
    assert words("onAdvice", move) == pair
    move = {**move, "judgement": "luck", "rescue": {"card": "5c", "partner": "8d"}}
    later = "That way the 5 of clubs gets the 8 of diamonds."
    assert words("onAdvice", move) == f"With hindsight: {pair} {later}"


def test_all_advice_names_its_cards(words):
    for idea, text in words("everyIdea", ["Ts"], ["Kd", "3d"]).items():
        assert "the king of diamonds" in text, idea
        assert "the 3 of diamonds" in text, idea
        assert ("10 of spades" in text) != (idea in ("take-first", "reach-first")), idea


def test_a_win_and_its_marks(words):
    win = {
        "detours": [{"step": 1, "cost": 2, "advice": ADVICE}],
        "escapes": [{"step": 2, "earlier": 2, "played": "3c+Ts", "doom": None}],
    }
    assert words("onWin", MOVES, 0, win, 8) == [
        "You won in 10 moves. Par is 8.",
        "Dots mark the moves that cost the difference.",
        "Crosses mark losing moves that you undid.",
    ]
    assert words("onWin", MOVES, 1, win, 8) == [
        "Move 2, a draw, cost 2 extra moves.",
        "Pair the 10 of spades with the 3 of diamonds instead.",
    ]
    assert words("onWin", MOVES, 2, win, 8) == [f"Here you tried {PAIR}, which lost, and undid it."]
    no_par = words("onWin", MOVES, 0, win | {"detours": []}, None, False)
    assert no_par == ["You won in 10 moves.", "Crosses mark losing moves that you undid."]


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
