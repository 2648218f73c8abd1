"""The games' small drawings."""

import re

import pytest

from games.engine import RULE_SETS
from games.table.pictures import PITCH, picture_of


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_face_up_card_has_a_pip_and_only_a_stock_is_face_down(rules):
    runs = picture_of(rules).runs
    faces = sum(path.count("z") for look, path in runs if look in ("covered", "free"))
    pips = sum(int(length) // PITCH + 1 for length in re.findall(r"h(\d+)", dict(runs)["red"]))
    assert pips == faces
    assert ("down" in dict(runs)) == ("emblem" in dict(runs)) == rules.has_stock
