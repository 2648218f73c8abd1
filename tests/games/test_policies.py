"""Policies that both languages need. Each has one file of cases, which both must pass."""

import json
import uuid
from collections import defaultdict
from datetime import UTC, date, datetime, timedelta
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.deals import pool
from games.engine import KING_TUT
from games.models import Deal, Game, Player
from games.saving import sync
from games.saving.outcome import outcome_of
from games.saving.submissions import read_submission
from tests.games.calls import GAME, OTHER_GAME, board, press, save
from tests.support.lines import WIN
from tests.support.node import node_module

NOON = datetime(2031, 5, 14, 12, tzinfo=UTC)
DEALS = {"A": ("king-tut", "28"), "B": ("king-tut", "29"), "P": ("pyramid", "30")}
ACTIONS = {"play": ["draw"], "win": WIN.moves, "look": []}
DRAWS = 40
"""Enough for each of two deals to come, but for one run in 500 billion."""


def cases(policy):
    path = Path(__file__).parents[1] / "data" / "policies" / f"{policy}.json"
    found = json.loads(path.read_text("utf-8"))["cases"]
    return pytest.mark.parametrize("case", found, ids=[case["name"] for case in found])


@pytest.fixture(scope="module")
def js():
    with node_module(Path(__file__).with_name("policies.js")) as call:
        yield call


def id_of(letter):
    return uuid.UUID(int=ord(letter))


def steps_of(case):
    """What is played on which deal, or None for New game."""
    for step in case["steps"]:
        if step == "leave":
            yield None
        else:
            verb, letter = step.split()
            rules, deal = DEALS[letter]
            yield {
                "rules": rules,
                "deal": deal,
                "actions": ACTIONS[verb],
            }


def name_of(shown):
    return (
        next(name for name, on in DEALS.items() if on[1] == shown["deal"]) if shown["log"] else None
    )


@cases("resuming")
def test_the_browser_and_the_server_resume(case, js, client, db):
    played = js("resumed", list(steps_of(case)), case["address"])
    assert name_of(played["shown"]) == case["game"]
    for game, fields in played["posts"]:
        assert save(client, game=game, **fields).status_code == 200
    assert name_of(board(client.get(case["address"]))) == case["game"]


@cases("resuming")
def test_a_player_without_javascript_resumes(case, client, db):
    page = None
    for step in steps_of(case):
        if not step:
            press(client, page, do="new")
        elif step["actions"] == WIN.moves:
            save(client, WIN.log)
        else:
            page = client.get(f"/play/{step['rules']}/{step['deal']}/")
            page = press(client, page, do="stock") if step["actions"] else page
    assert name_of(board(client.get(case["address"]))) == case["game"]


@pytest.fixture
def _three_deals(db):
    Deal.objects.pool().filter(rules="king-tut").update(shelf="")
    for number, level in {1: "easy", 2: "easy", 3: "hard"}.items():
        known = {"number": number, "level": level, "par": 40, "shelf": "pool"}
        Deal.objects.update_or_create(rules="king-tut", code=str(number), defaults=known)


def assert_dealt(numbers, case):
    if case["next"]:
        assert set(numbers) == set(case["next"])
    else:
        assert len(set(numbers)) > 3


@cases("pool")
@pytest.mark.usefixtures("_three_deals")
def test_the_server_deals(case, client):
    for deal in case["had"]:
        save(client, "draw", uuid.uuid4(), deal=deal)
    player = Player.objects.get()
    dealt = [pool.next_deal(KING_TUT, case["wanted"], player).number for _ in range(DRAWS)]
    assert_dealt(dealt, case)
    last_had = list(dict.fromkeys(reversed(case["had"])))[::-1]
    assert client.post("/player/").json()["dealt"] == [["king-tut", str(n)] for n in last_had]


@cases("pool")
@pytest.mark.usefixtures("_three_deals")
def test_the_browser_deals(case, js):
    assert_dealt(js("nextDeals", pool.feed(), case["wanted"], case["had"], DRAWS), case)


@cases("forks")
def test_the_server_names_a_fork(case):
    assert str(read_submission(uuid.UUID(case["id"]), case, NOON).fork().id) == case["fork"]


@cases("forks")
def test_the_browser_names_a_fork(case, js):
    assert js("forkId", case) == case["fork"]


@given(game=st.uuids(), log=st.text(max_size=140))
def test_the_browsers_hash_is_the_standard_one(game, log, js):
    fields = {"id": str(game), "rules": "r", "deal": "d", "log": log}
    assert js("forkId", fields) == str(uuid.uuid5(game, f"r d {log}"))


def timed(case):
    start = NOON - timedelta(hours=1)
    return [game | {"at": start + timedelta(minutes=n)} for n, game in enumerate(case["games"])]


def stored_families(arrivals):
    player, dailies = Player.objects.create(), {}
    for game in arrivals:
        fields = {
            "rules": WIN.rules,
            "deal": WIN.deal,
            "log": WIN.log if game.get("won") else "Kh",
            "parent": id_of(game["parent"]) if "parent" in game else None,
            "moved_on": game.get("left"),
            "started_at": game["at"],
            "ended_at": game["at"],
        }
        sync.store(player, read_submission(id_of(game["id"]), fields, NOON), NOON)
        dailies[game["id"]] = date.fromisoformat(game["daily"]) if "daily" in game else None
    families = defaultdict(dict)
    for row in Game.objects.of(player).order_by("ended_at"):
        name = chr(row.uuid.int)
        played = SimpleNamespace(status=row.status, moved_on=row.moved_on, daily=dailies[name])
        families[row.family][name] = played
    return {
        "".join(sorted(family)): outcome_of(list(family.values()), NOON)
        for family in families.values()
    }


@cases("families")
def test_the_server_counts_families(case, db):
    for arrivals in permutations(timed(case)):
        assert stored_families(arrivals) == case["families"]


@cases("families")
def test_the_browser_counts_families(case, js):
    records = [
        {
            "id": game["id"],
            "parent": game.get("parent"),
            "status": "won" if game.get("won") else "playing",
            "movedOn": game.get("left", False),
            "daily": game.get("daily"),
            "endedAt": game["at"].isoformat(),
        }
        for game in timed(case)
    ]
    found = js("families", records, NOON.isoformat())
    assert {"".join(sorted(ids)): outcome for ids, outcome in found} == case["families"]


@cases("help")
def test_the_server_carries_help(case, client, db):
    save(client, case["log"], GAME)
    address = f"/play/{case['rules']}/{case['deal']}/?game={OTHER_GAME}"
    assert board(client.get(address))["log"] == case["opening"]


@cases("help")
def test_the_browser_carries_help(case, js):
    assert js("openingAfter", case["log"], case["rules"], case["deal"]) == case["opening"]
