import asyncio

import pytest
from channels.layers import get_channel_layer
from django.utils.translation import get_language

from stats.live import rooms
from tests.stats.daily.conftest import in_a_thread
from tests.support.server import PATIENCE

LANGUAGES = ["en-gb", "de", "de"]


class Watcher:
    reader = None

    def __init__(self, language):
        self.language = language
        self.seen = asyncio.Queue()
        self.show = self.seen.put_nowait

    async def dismiss(self):
        self.show("dismissed")


class TwoUpdates:
    def __init__(self, group):
        self.group, self.updates = group, iter(["first", "second"])

    def read(self, readers):
        if found := next(self.updates, None):
            return found
        raise ConnectionError("The database is away")

    def pages(self, found, readers):
        return {None: f"{found} in {get_language()}"}


@pytest.mark.parametrize("group", ["pushed", None])
def test_a_room_reads_once_for_all_languages_and_lets_go_when_the_read_fails(
    db, monkeypatch, group
):
    monkeypatch.setattr(rooms, "SHORTEST_REST_SECONDS", 0)
    # With no look of its own to fall back on, only a push can wake a room that has a group.
    monkeypatch.setattr(rooms, "CATCH_UP_SECONDS", None)
    seen = []

    async def watch_three_pushes():
        watchers, subject = list(map(Watcher, LANGUAGES)), TwoUpdates(group)
        for watcher in watchers:
            rooms.Room.join(subject, watcher)
        async with asyncio.timeout(PATIENCE):
            for _ in range(3):
                seen.append([await watcher.seen.get() for watcher in watchers])
                await get_channel_layer().group_send("pushed", {"type": "changed"})

    in_a_thread(lambda: asyncio.run(watch_three_pushes()))
    updates = [[f"{found} in {each}" for each in LANGUAGES] for found in ("first", "second")]
    assert seen == [*updates, ["dismissed"] * 3]
