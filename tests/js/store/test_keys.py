import json
import re

from django.conf import settings

from tests.js.store.games import game, held, sending

SCRIPTS = settings.BASE_DIR / "static" / "js"


def test_every_older_version_has_its_upgrade(js):
    for key in js("keys").values():
        assert len(key["upgrades"]) == key["version"] - 1, key["name"]


def test_a_game_left_unsent_is_upgraded_and_sent_by_a_later_release(js):
    js("put", "a1", game("g", "draw"))
    js("bumpGameVersion")
    js("load", "a1")
    js("wake", "a1")
    assert sending(js) == [("g", "draw")]
    assert (held(js)["g"]["version"], held(js)["g"]["score"]) == (2, 4)


def test_an_erasure_keeps_only_what_says_nothing_of_the_player(js):
    for key in js("keys").values():
        name = key["name"] + ("x" if key["name"].endswith(":") else "")
        js("scribble", "a", f"kingtut:{name}", json.dumps({"startedAt": "2024-01-01T00:00:00Z"}))
    js("scribble", "a", "kingtut:of-a-later-release", "1")
    js("scribble", "a", "another-app", "1")
    js("erase", "a1", 2e12)
    kept = {"another-app", "kingtut:settings", "kingtut:dailies", "kingtut:erasure"}
    assert js("disk", "a").keys() == kept


def test_no_other_script_names_a_key():
    naming = {
        script.relative_to(SCRIPTS).as_posix()
        for script in SCRIPTS.rglob("*.js")
        if re.search(r"kingtut:|localStorage[.[]", script.read_text("utf-8"))
    }
    assert naming == {"store/keys.js", "pages/early.js"}
