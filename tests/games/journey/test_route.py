"""Which chambers are open, and where the way goes on, in both twins."""

from pathlib import Path
from random import Random

import pytest

from games.journey import chambers
from games.journey.route import Route
from games.journey.tasks import for_scripts
from tests.support.node import node_module

ORDER = list(chambers.shipped().values())
IDS = list(chambers.shipped())
LAST_OF_EACH = {f"{tomb}-10" for tomb in range(1, 13)}


def survey(stars):
    route = Route(stars)
    return {
        "current": route.current and route.current.id,
        "open": [each.id for each in ORDER if route.is_open(each)],
        "after": [(to := route.after(each)) and to.id for each in ORDER],
        "finished": [route.has_finished(tomb) for tomb in range(1, 13)],
    }


@pytest.mark.parametrize(
    ("cleared", "current", "open_up_to"),
    [
        ([], "1-1", "1-2"),
        (["1-1"], "1-2", "1-3"),
        (["1-2"], "1-3", "1-4"),
        (IDS[:9], "1-10", "2-1"),
        (["5-10"], "6-1", "6-2"),
        (IDS[1:], "1-1", "12-10"),
        (IDS, None, "12-10"),
    ],
)
def test_two_chambers_ahead_are_open_and_so_is_every_last_one(cleared, current, open_up_to):
    found = survey(dict.fromkeys(cleared, 1))
    assert found["current"] == current
    assert set(found["open"]) == {*IDS[: IDS.index(open_up_to) + 1], *LAST_OF_EACH}


def test_a_tomb_is_finished_by_all_ten_and_not_by_its_last():
    stars = dict.fromkeys([*IDS[:10], *IDS[11:20]], 1)
    assert survey(stars)["finished"] == [True] + [False] * 11


def test_the_twins_agree_and_never_lead_to_a_closed_or_cleared_chamber():
    chance, tombs = Random(1), [each | {"name": ""} for each in for_scripts()]
    with node_module(Path(__file__).with_name("route.js")) as js:
        for reach in [0, 1, 9, 10, 119, 120, *chance.sample(range(120), 6)]:
            for share in (0.3, 1):
                stars = {
                    each: chance.randint(1, 3) for each in IDS[:reach] if chance.random() < share
                }
                found = survey(stars)
                assert js("survey", tombs, stars) == found
                assert set(found["after"]) - {None} <= set(found["open"]) - set(stars)
