"""The sockets of one process that watch one subject. They share each update."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Hashable, Mapping
from contextlib import suppress
from typing import Any, ClassVar, Protocol

from channels.db import database_sync_to_async
from channels.layers import get_channel_layer
from django.utils import translation

logger = logging.getLogger(__name__)

SHORTEST_REST_SECONDS = 1
"""From the start of one update to the start of the next."""
REST_PER_WORK = 3
"""A crowded room updates less often, rather than render for over a quarter of the time.

Work is CPU time: on a busy machine the clock would make a slow update the cause of a long rest.
"""
CATCH_UP_SECONDS = 20
"""The room looks again by itself, for the pushes that were lost and the changes that send none."""


class Subject(Hashable, Protocol):
    """Equal subjects share a room."""

    @property
    def group(self) -> str | None:
        """Where its changes are pushed. With none, the room looks again after every rest."""

    def read(self, readers: set[Any]) -> Any:
        """All that these readers are shown, from the same queries however many there are."""

    def pages(self, found: Any, readers: set[Any]) -> Mapping[Any, str]:
        """The HTML for those of them who have the active language. It makes no query."""


def page_for(subject: Subject, reader: Hashable) -> str:
    """What a socket would push, for a page that has none."""
    return subject.pages(subject.read({reader}), {reader})[reader]


class Watcher(Protocol):
    reader: Hashable
    """Whatever the subject needs to know of who is watching."""
    language: str

    def show(self, html: str) -> None: ...

    async def dismiss(self) -> None: ...


class Room:
    _open: ClassVar[dict[Subject, Room]] = {}

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._watchers: set[Watcher] = set()
        self._stale = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    @classmethod
    def join(cls, subject: Subject, watcher: Watcher) -> Room:
        if subject not in cls._open:
            cls._open[subject] = cls(subject)
        room = cls._open[subject]
        room._watchers.add(watcher)
        room._stale.set()
        return room

    def leave(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)
        if not self._watchers and self._close():
            self._task.cancel()

    def _close(self) -> bool:
        """Let no one else in. False if that has been done already."""
        if self._open.get(self._subject) is not self:
            return False
        del self._open[self._subject]
        return True

    async def _run(self) -> None:
        group = self._subject.group
        try:
            await (self._update_on_pushes(group) if group else self._update())
        except Exception as error:  # The database or Redis. Pages poll until they can reconnect.
            cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
            logger.warning("Live rankings were interrupted", exc_info=cause)
            self._close()
            for watcher in list(self._watchers):
                await watcher.dismiss()

    async def _update_on_pushes(self, group: str) -> None:
        layer = get_channel_layer()
        channel = await layer.new_channel()
        await layer.group_add(group, channel)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._update())
                while await layer.receive(channel):
                    self._stale.set()
        finally:
            await layer.group_discard(group, channel)

    async def _update(self) -> None:
        while True:
            if self._subject.group:
                with suppress(TimeoutError):
                    async with asyncio.timeout(CATCH_UP_SECONDS):
                        await self._stale.wait()
            self._stale.clear()
            began = time.monotonic()
            watchers = list(self._watchers)
            pages, worked = await _timed_pages(self._subject, watchers)
            for watcher in watchers:
                watcher.show(pages[watcher.language][watcher.reader])
            too_soon = began + SHORTEST_REST_SECONDS - time.monotonic()
            await asyncio.sleep(max(too_soon, REST_PER_WORK * worked))


@database_sync_to_async  # type: ignore[untyped-decorator]
def _timed_pages(
    subject: Subject, watchers: list[Watcher]
) -> tuple[dict[str, Mapping[Hashable, str]], float]:
    """By language, and then by reader."""
    began = time.thread_time()
    found = subject.read({each.reader for each in watchers})
    readers = defaultdict(set)
    for watcher in watchers:
        readers[watcher.language].add(watcher.reader)
    pages = {}
    for language in readers:
        with translation.override(language):
            pages[language] = subject.pages(found, readers[language])
    return pages, time.thread_time() - began
