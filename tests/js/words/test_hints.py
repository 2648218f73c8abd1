"""The sentence for each of the solver's reasons."""

SIX = "the 6 of hearts"
QUEEN = "the queen of clubs"
ACE = "the ace of spades"
SENTENCES = {
    "take-and-leave": f"Take this, and leave {SIX}: {QUEEN} needs it.",
    "draw-and-leave": f"Keep drawing, and leave {SIX}: {QUEEN} needs it.",
    "take-not-that": f"Take this, not {SIX} and {QUEEN}: that leaves {ACE} trapped.",
    "draw-past": f"Draw past {SIX} and {QUEEN}, or {ACE} gets trapped.",
    "take-now": f"Take this before you draw, or {ACE} gets trapped.",
    "taking-loses": f"Follow the outline: taking {SIX} and {QUEEN} would lose.",
    "dealing-loses": "Take this now: drawing would lose.",
    "draw-until": f"Nothing can be taken yet, so draw until {SIX} comes up.",
    "draw-on": "Nothing can be taken yet, so draw.",
    "wins": "This wins the game.",
    "free-king": "A free king in the pyramid is always safe to take.",
    "uncovers": f"This uncovers {SIX} in the waste.",
    "regroups": f"Taking this regroups the stock and brings up {SIX}.",
    "regroups-unseen": "Taking this regroups the stock.",
    "only-partner": f"The 6 of hearts is the only partner that {QUEEN} can reach.",
    "frees": f"This frees {SIX} and {QUEEN}.",
    "safe": "This is safe to take: it traps nothing.",
    "won": "The game is won.",
    "cannot-tell": "The search cannot tell whether this game can still be won.",
    "never-winnable": "This deal could never be won.",
    "perhaps-never-winnable": "No win is left. The search cannot tell if there ever was one.",
    "lost-at-move": "No win is left. It was winnable until move 12.",
    "lost-at-move-or-later": "No win is left. It was winnable until at least move 12.",
}


def test_every_reason_has_its_sentence(words):
    assert words("everyReason", ["6h", "Qc"], 12) == SENTENCES


def test_three_cards_are_listed_in_the_british_way(words):
    frees = words("everyReason", ["6h", "Qc", "As"], 1)["frees"]
    assert frees == f"This frees {SIX}, {QUEEN} and the ace of spades."


def test_a_translation_may_put_the_cards_in_any_order(words):
    catalogue = {
        "%(partner)s is the only partner that %(card)s can reach.": "%(card)s < %(partner)s"
    }
    assert words("translated", catalogue, {"reason": "only-partner", "cards": ["6h", "7c"]}) == [
        {"card": "7c", "name": "The 7 of clubs"},
        " < ",
        {"card": "6h", "name": SIX},
    ]


def test_the_other_partners_in_view_are_accounted_for(words):
    partners = [{"card": card, "fate": "above"} for card in ("Qd", "Qh")]
    partners.append({"card": "Qs", "fate": "below"})
    why = {"reason": "only-partner", "cards": ["Qc", "As"], "partners": partners}
    assert words("hint", why, {}).endswith(
        "can reach. The queen of diamonds and the queen of hearts stay covered until it goes. "
        "The queen of spades must go before it is free."
    )


def test_looking_through_the_stock_is_suggested_only_where_passes_are_free(words):
    why = {"reason": "take-now", "cards": [], "doom": {"cards": ["As"]}, "beyondSight": True}
    assert words("hint", why, {"passes": 0}).endswith("look through the stock, then undo.")
    assert words("hint", why, {"passes": 3}).endswith("among cards that you have not seen.")


def test_a_hint_claims_only_what_holds_in_its_game(words):
    def said(reason, rules, **more):
        return words("hintUnder", {"reason": reason, "cards": [], **more}, rules)

    assert said("free-king", "pyramid") == SENTENCES["free-king"]
    assert said("free-king", "giza") == "A free king is always safe to take."
    assert said("safe", "triangle") == SENTENCES["safe"]
    assert said("safe", "four-aces") == "This is safe to take: the aces can still go."
    doom = {"reason": "ranks", "cards": ["Qc"], "partners": [], "inAnyOrder": True}
    assert said("take-now", "four-aces", doom=doom | {"strandsAnAce": True}).endswith(
        "Too few partners are within reach. So an ace can never be paired."
    )
