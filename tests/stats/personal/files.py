"""Exports made to order, and a real server's side of importing them."""

import json
import re
import sqlite3
import uuid
from contextlib import closing

from tests.support.lines import WIN
from tests.support.player import Answer, Player
from tests.support.server import PATIENCE

TASKS = "django_tasks_database_dbtaskresult"
GOOD = {"id": str(uuid.UUID(int=1)), **WIN._asdict()}


def file_of(*games, **more):
    return json.dumps({"version": 1, "games": games} | more)


def short_games(count):
    return [GOOD | {"id": str(uuid.UUID(int=1 + number)), "log": "Kh"} for number in range(count)]


def shown(browser, address="/stats/imports/"):
    """The status, the bar's value and the count of each import."""
    panel = r'(?s)role="status">([^<]*)</p>\s*<progress[^>]*value="(\d+)".*?"quiet">([^<]*)'
    return re.findall(panel, browser.get(address).text)


def statuses(browser):
    return [status for status, _, _ in shown(browser)]


def upload(player: Player, data: bytes) -> Answer:
    player.get("/stats/import/")
    head = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="games"\r\n\r\n'
    body = head + data + b"\r\n--edge--\r\n"
    kind = "multipart/form-data; boundary=edge"
    return player.request("POST", "/stats/import/", body, Content_Type=kind)


def query(server, sql, *values):
    database = server.data_dir / "kingtut.sqlite3"
    with closing(sqlite3.connect(database, timeout=PATIENCE)) as db, db:
        return db.execute(sql, values).fetchall()
