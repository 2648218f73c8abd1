import json
import re

import pytest
from django.conf import settings

from tests.js.store.games import game, held, sending

ENDED = "2024-01-01T00:05:00Z"
SCRIPTS = settings.BASE_DIR / "static" / "js"


@pytest.mark.parametrize(
    ("status", "left", "given_up"),
    [("stuck", True, ENDED), ("won", True, ""), ("stuck", False, "")],
)
def test_a_game_that_release_1_left_unsent_is_upgraded_and_sent(js, status, left, given_up):
    old = game("g", version=1, status=status, movedOn=left, endedAt=ENDED, elapsedMs=0)
    js("scribble", "a", "kingtut:game:g", json.dumps(old))
    js("wake", "a1")
    assert sending(js) == [("g", "draw")]
    assert js("inFlight")[0]["fields"]["given_up_at"] == given_up
    assert held(js)["g"]["version"] == 3


@pytest.mark.parametrize(
    ("fields", "helped", "beside"),
    [
        ({"log": "Kh hint"}, False, False),
        ({"log": "hint Kh"}, True, False),
        ({"helpedAt": "2024-01-01T00:01:00Z"}, True, False),
        ({"helpedAt": "2024-01-01T00:09:00Z", "daily": "2024-01-01"}, False, True),
    ],
)
def test_a_game_of_version_2_keeps_its_marks(js, fields, helped, beside):
    js("scribble", "a", "kingtut:game:g", json.dumps(game("g", version=2, endedAt=ENDED, **fields)))
    assert (held(js)["g"]["helped"], held(js)["g"]["beside"]) == (helped, beside)


@pytest.mark.parametrize(("unsent", "on_table"), [(True, "g"), (False, "another")])
def test_release_1s_mark_is_dropped_where_it_may_be_no_loss(js, unsent, on_table):
    old = game("g", version=1, status="playing", movedOn=True, endedAt=ENDED, unsent=unsent)
    js("scribble", "a", "kingtut:game:g", json.dumps(old))
    js("scribble", "a", "kingtut:table", json.dumps({"id": on_table}))
    assert (held(js)["g"]["movedOn"], held(js)["g"]["givenUpAt"]) == (False, None)


def test_the_dailies_that_an_earlier_release_held_are_king_tuts(js):
    daily = {"deal": "1000004", "level": "easy", "par": 40}
    js("scribble", "a", "kingtut:dailies", json.dumps({"2026-09-05": daily}))
    days = js("stored", "a1", "dailies")["days"]
    assert days == {"2026-09-05": {"king-tut": daily | {"rules": "king-tut"}}}


def test_an_erasure_keeps_only_what_says_nothing_of_the_player(js):
    for key in js("keys").values():
        name = key["name"] + ("x" if key["name"].endswith(":") else "")
        js("scribble", "a", f"kingtut:{name}", json.dumps({"startedAt": "2024-01-01T00:00:00Z"}))
    js("scribble", "a", "kingtut:of-a-later-release", "1")
    js("scribble", "a", "another-app", "1")
    js("erase", "a1")
    kept = {
        "another-app",
        "kingtut:settings",
        "kingtut:dailies",
        "kingtut:erasure",
        "kingtut:own-key",
        "kingtut:persistence-asked",
    }
    assert js("disk", "a").keys() == kept


def test_no_other_script_names_a_key():
    naming = {
        script.relative_to(SCRIPTS).as_posix()
        for script in SCRIPTS.rglob("*.js")
        if re.search(r"kingtut:|localStorage[.[]", script.read_text("utf-8"))
    }
    assert naming == {"store/keys.js", "pages/early.js"}
