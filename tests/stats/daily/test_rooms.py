import asyncio
import threading
from contextlib import ExitStack
from datetime import date

import pytest
from channels.layers import get_channel_layer
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from stats.daily import pushes, rooms
from tests.stats.daily.planting import fields
from tests.stats.daily.site import DAY, TODAY, named, planted_site
from tests.support.server import PATIENCE, wait_until


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with planted_site(tmp_path_factory.mktemp("live")) as server:
        yield server


def watch(server, day, player=None):
    address = f"ws://127.0.0.1:{server.port}/ws/daily/{day}/"
    return connect(address, additional_headers=player.credentials if player else {}, proxy=None)


def board_with(socket, words):
    while words not in (html := socket.recv(PATIENCE)):
        pass
    return html


def test_each_socket_gets_the_board_with_its_own_place(site):
    winner = named(site, "Nefer")
    with ExitStack() as stack:
        hers, *others = (
            stack.enter_context(watch(site, TODAY, who)) for who in (winner, None, None)
        )
        assert all("Nobody" in socket.recv(PATIENCE) for socket in (hers, *others))
        others[0].send("Whatever a client says is ignored")
        winner.post(*fields(TODAY))
        assert "First to play" in board_with(hers, "Nefer")
        assert not any("First to play" in board_with(socket, "Nefer") for socket in others)
    with watch(site, TODAY) as latecomer:
        assert "Nefer" in latecomer.recv(PATIENCE)


@pytest.mark.parametrize("day", ["soon", "1999-01-01", TODAY + 30 * DAY])
def test_there_is_no_socket_without_a_daily(site, day):
    with pytest.raises(InvalidStatus, match="403"), watch(site, day):
        pass


@pytest.fixture
def timers(monkeypatch):
    """The pushes that are waiting for their moment, held so that a test can fire them."""
    wait_until(lambda: not pushes._changed, "earlier pushes to leave")
    held = []
    monkeypatch.setattr(threading.Timer, "start", lambda timer: held.append(timer.function))
    yield held
    pushes._changed.clear()


def test_a_burst_of_wins_is_one_push_after_the_commit(
    daily, visitor, timers, monkeypatch, django_capture_on_commit_callbacks
):
    sent = []

    async def group_send(group, message):
        sent.append(group)

    monkeypatch.setattr(get_channel_layer(), "group_send", group_send)
    with django_capture_on_commit_callbacks(execute=True):
        for _ in range(3):
            visitor().play()
        assert timers == []
    [fire] = timers
    in_a_thread(fire)
    assert sent == ["daily.2031-05-14"]


def test_a_failed_push_fails_neither_the_move_nor_the_next_push(
    daily, visitor, timers, monkeypatch, django_capture_on_commit_callbacks, caplog
):
    async def group_send(group, message):
        raise ConnectionError("Redis is away")

    monkeypatch.setattr(get_channel_layer(), "group_send", group_send)
    for _ in range(2):
        with django_capture_on_commit_callbacks(execute=True):
            visitor().play()
        in_a_thread(timers.pop())
    assert caplog.text.count("could not be pushed: Redis is away") == 2
    assert daily.entries.count() == 2


class Watcher:
    player_id = None

    def __init__(self):
        self.seen = asyncio.Queue()
        self.show = self.seen.put_nowait

    async def dismiss(self):
        self.show("dismissed")


def test_a_room_reads_once_for_all_on_each_push_and_lets_go_when_the_read_fails(db, monkeypatch):
    boards = iter(["first", "second"])

    def pages(day, players):
        if board := next(boards, None):
            return {None: board}
        raise ConnectionError("The database is away")

    monkeypatch.setattr(rooms, "_pages", pages)
    monkeypatch.setattr(rooms, "SHORTEST_REST_SECONDS", 0)
    # With no look of its own to fall back on, only a push can wake the room.
    monkeypatch.setattr(rooms, "CATCH_UP_SECONDS", None)
    seen = []

    async def watch_three_pushes():
        watchers, group = [Watcher() for _ in range(3)], pushes.group_of(date.min)
        for watcher in watchers:
            rooms.Room.join(date.min, watcher)
        async with asyncio.timeout(PATIENCE):
            for _ in range(3):
                seen.append([await watcher.seen.get() for watcher in watchers])
                await get_channel_layer().group_send(group, {"type": "changed"})

    in_a_thread(lambda: asyncio.run(watch_three_pushes()))
    assert seen == [["first"] * 3, ["second"] * 3, ["dismissed"] * 3]


def in_a_thread(work):
    """Playwright may be holding this thread's event loop."""
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
