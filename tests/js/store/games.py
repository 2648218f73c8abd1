"""Records and answers for the tests that drive devices.js."""

TEXT = {"Content-Type": "text/plain; charset=utf-8"}
OURS = TEXT | {"X-Refusal": "1"}


def game(name, log="draw", **fields):
    started = {"startedAt": "2024-01-01T00:00:00Z", "touchedAt": 0, "unsent": True}
    return {"id": name, "rules": "king-tut", "deal": "28", "log": log} | started | fields


def held(js, tab="a1"):
    return {record["id"]: record for record in js("games", tab)}


def sending(js):
    return [(request["game"], request["fields"]["log"]) for request in js("inFlight")]


def reply(js, status, headers=OURS, body="Because"):
    """Answers the oldest request that is out."""
    js("answer", js("inFlight")[0]["number"], status, headers, body)


def refuse_as_a_conflict(js):
    reply(js, 409, OURS | {"X-Fork": "fork"})


def accept(js, log=None, elapsed=0):
    name, sent = sending(js)[0]
    board = f'<div id="board" data-game="{name}" data-log="{log or sent}" data-status="playing"'
    reply(js, 200, {}, f'{board} data-elapsed="{elapsed}">')


def submit(js, *games):
    for record in games:
        js("put", "a1", record)
    js("wake", "a1")
