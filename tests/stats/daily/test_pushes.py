import threading

import pytest
from channels.layers import get_channel_layer

from stats.daily import pushes
from tests.stats.daily.conftest import erase, in_a_thread
from tests.support.server import wait_until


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


def test_an_erasure_is_pushed(daily, me, timers, django_capture_on_commit_callbacks):
    me.play()
    with django_capture_on_commit_callbacks(execute=True):
        erase(me)
    assert daily.date in pushes._changed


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
