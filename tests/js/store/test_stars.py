"""Stars in a browser: they only rise, and whatever the server lacks is sent again."""


def unsent(js):
    return js("starsOf", "a1", "unsentStars")


def test_each_chamber_keeps_its_best_from_either_side(js):
    js("starsOf", "a1", "keepStars", {"1-1": 3, "1-2": 1})
    js("starsOf", "a1", "keepStars", {"1-1": 2})
    js("starsOf", "a1", "takeInStars", {"1-1": 1, "1-2": 2, "1-3": 3})
    assert js("starsOf", "a1", "keptStars")["won"] == {"1-1": 3, "1-2": 2, "1-3": 3}
    assert unsent(js) == {"1-1": 3}


def test_a_restore_that_takes_back_one_star_is_noticed_and_mended(js):
    js("starsOf", "a1", "takeInStars", {"1-1": 3, "1-2": 3})
    assert not js("hearMissing", "a1", {"missing": [], "puzzles": 0, "stars": 6})
    assert js("hearMissing", "a1", {"missing": [], "puzzles": 0, "stars": 5})
    js("starsOf", "a1", "takeInStars", {"1-1": 3, "1-2": 2})
    assert unsent(js) == {"1-2": 3}


def test_after_an_erasure_elsewhere_only_unsent_stars_can_be_kept(js):
    js("starsOf", "a1", "takeInStars", {"1-1": 3})
    js("starsOf", "a1", "keepStars", {"1-2": 2})
    for _ in range(2):
        js("device", "a1", "followErasure")
    assert js("starsOf", "a1", "keptStars")["won"] == {}
    js("device", "a1", "keepHeld")
    assert js("starsOf", "a1", "keptStars")["won"] == unsent(js) == {"1-2": 2}
