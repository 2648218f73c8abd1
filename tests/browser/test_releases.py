"""What each release stored must open, whole, in this one.

A folder in tests/releases holds one player's data, as that release wrote it: a dump of the SQLite
database (less the unused catalogue), the browser's local storage with a game still unsent, and the
export. Add a folder for each release, and never edit an old one.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.server import prepared, serve

RELEASES = sorted((Path(__file__).parents[1] / "releases").iterdir())
KEPT_TABLES = [
    "games_player",
    "games_game",
    "stats_seed",
    "stats_entry",
    "stats_profile",
    "games_puzzleresult",
    "games_chamberresult",
    "circles_member",
    "circles_rival",
]
SITES_OWN = {"par", "daily"}
"""What an export says of a deal. Another site, or this one later, may know otherwise."""
RECOUNTED = {
    # A dead end that was reviewed and then retried: neither helped nor given up.
    "32e15ecc-77d6-40aa-87e9-0b8f6beb722b": {"assisted": False, "moved_on": False},
}

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(release, name):
    return (release / name).read_text(encoding="utf-8")


def games_in(export):
    return {game["id"]: game for game in export["games"]}


def missing_from(player, release):
    """The games of the release's export that the player's export does not hold in full."""
    now = games_in(player.page.request.get("/stats/export.json").json())
    then = games_in(json.loads(read(release, "export.json")))
    assert then
    for key in then.keys() & RECOUNTED.keys():
        then[key] |= RECOUNTED[key]
    return [
        game
        for key, game in then.items()
        if any(now.get(key, {}).get(name) != game[name] for name in game.keys() - SITES_OWN)
    ]


def rest_of(export):
    """What it holds of the player, beside the games."""
    return {name: value for name, value in export.items() if name != "games"}


def counts(database, tables):
    with closing(sqlite3.connect(database)) as db:
        return {table: db.execute(f"SELECT count(*) FROM {table}").fetchone() for table in tables}


def test_its_database_and_local_storage_open(release, new_player, tmp_path):
    for file in prepared(tmp_path).glob("kingtut.sqlite3*"):
        file.unlink()
    database = tmp_path / "kingtut.sqlite3"
    with closing(sqlite3.connect(database)) as db:
        db.executescript(read(release, "database.sql"))
    tables = [
        table for table in KEPT_TABLES if f'INSERT INTO "{table}"' in read(release, "database.sql")
    ]
    before = counts(database, tables)
    stored = json.loads(read(release, "local-storage.json"))
    last = json.loads(stored[f"kingtut:game:{json.loads(stored['kingtut:table'])['id']}"])
    key = json.loads(stored["kingtut:player"])["key"]
    assert last["unsent"]

    with serve(tmp_path) as server:
        by_cookie = new_player(server.url)
        by_cookie.context.add_cookies([{"name": "kingtut_player", "value": key, "url": server.url}])
        assert missing_from(by_cookie, release) == []
        now = rest_of(by_cookie.page.request.get("/stats/export.json").json())
        assert now | rest_of(json.loads(read(release, "export.json"))) == now

        items = [{"name": name, "value": value} for name, value in stored.items()]
        state = {"origins": [{"origin": server.url, "localStorage": items}]}
        player = new_player(server.url, storage_state=state).open("/")
        player.expect(game=last["id"], log=last["log"]).saved()
        expect(player.page.locator("html")).to_have_attribute("data-pref-colour", "malachite")
        sent = games_in(by_cookie.page.request.get("/stats/export.json").json())
        assert sent[last["id"]]["log"] == last["log"]
        player.page.goto("about:blank")
    assert counts(database, tables) == before


def test_its_export_imports(release, player):
    player.page.goto("/stats/")
    token = next(each["value"] for each in player.context.cookies() if each["name"] == "csrftoken")
    file = {
        "name": "a.json",
        "mimeType": "text/json",
        "buffer": (release / "export.json").read_bytes(),
    }
    fields = {"csrfmiddlewaretoken": token, "file": file}
    assert player.page.request.post("/stats/import/", multipart=fields).ok
    assert missing_from(player, release) == []
