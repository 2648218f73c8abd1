"""The sentence for each of the solver's reasons."""

SIX = "the 6 of hearts"
QUEEN = "the queen of clubs"
SENTENCES = {
    "nothing-to-take": f"Nothing can be taken yet, so draw until {SIX} comes up.",
    "draw-and-leave": f"Keep drawing, and leave {SIX}: {QUEEN} needs it.",
    "taking-loses": f"Keep drawing: taking {SIX} and {QUEEN} now would lose.",
    "pass-up": f"Pass up {QUEEN} for now, and draw until {SIX} comes up.",
    "wins": "This wins the game.",
    "free-king": "A free king in the pyramid is always safe to take.",
    "take-and-leave": f"Take this, and leave {SIX}: {QUEEN} needs it.",
    "uncovers": f"This uncovers {SIX} in the waste.",
    "regroups": f"Taking this regroups the stock and brings up {SIX}.",
    "only-partner": f"The 6 of hearts is the only partner left for {QUEEN}.",
    "only-move": "Every other move loses.",
    "frees": f"This frees {SIX} and {QUEEN}.",
    "keeps-the-win": "This keeps the game winnable.",
    "won": "The game is won.",
    "cannot-tell": "The search cannot tell whether this game can still be won.",
    "never-winnable": "This deal could never be won.",
    "perhaps-never-winnable": "No win is left. The search cannot tell if there ever was one.",
    "lost-at-move": "No win is left. It was winnable until move 12.",
    "lost-at-move-or-later": "No win is left. It was winnable until at least move 12.",
    "left-without-partner": f"It left {SIX} without a partner.",
}


def test_every_reason_has_its_sentence(words):
    assert words("everyReason", ["6h", "Qc"], 12) == SENTENCES


def test_three_cards_are_listed_in_the_british_way(words):
    frees = words("everyReason", ["6h", "Qc", "As"], 1)["frees"]
    assert frees == f"This frees {SIX}, {QUEEN} and the ace of spades."


def test_a_translation_may_put_the_cards_in_any_order(words):
    catalogue = {"%(partner)s is the only partner left for %(card)s.": "%(card)s < %(partner)s"}
    assert words("translated", catalogue, {"reason": "only-partner", "cards": ["6h", "7c"]}) == [
        {"card": "7c", "name": "The 7 of clubs"},
        " < ",
        {"card": "6h", "name": SIX},
    ]
