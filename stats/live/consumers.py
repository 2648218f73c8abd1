"""The socket of a live page. It only listens: each message is a part of the page, as HTML."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import HttpRequest, QueryDict

from games.players import language
from games.players.identity import visitor
from games.web.close_codes import TRY_AGAIN_LATER
from stats.live.rooms import Room, Subject

Watch = tuple[Subject, Hashable]
"""What a socket watches, and as which reader."""


class LiveConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None
    """The room listens to the layer, once for all its sockets."""

    reader: Hashable = None
    language = settings.LANGUAGE_CODE
    _room: Room | None = None
    _last_hash: int | None = None
    _sending: asyncio.Task[None] | None = None

    def watch(self, player_id: int | None, address: dict[str, str]) -> Watch | None:
        """None refuses the socket. It runs in a thread, so it may use the database."""
        raise NotImplementedError

    async def connect(self) -> None:
        found = await self._find_watch()
        if not found:
            await self.close()
            return
        subject, self.reader = found
        await self.accept()
        self.language = self._language()
        self._room = Room.join(subject, self)

    async def disconnect(self, code: int) -> None:
        if self._room:
            self._room.leave(self)

    def show(self, html: str) -> None:
        """Never waits, so that a stalled reader holds up nobody. It gets a later update instead."""
        still_sending = self._sending is not None and not self._sending.done()
        if still_sending or hash(html) == self._last_hash:
            return
        self._last_hash = hash(html)
        self._sending = asyncio.create_task(self._deliver(html))

    async def dismiss(self) -> None:
        with suppress(OSError, RuntimeError):  # The browser may have left first.
            await self.close(TRY_AGAIN_LATER)

    def _language(self) -> str:
        """The page's, which it names in the socket's address."""
        named = QueryDict(self.scope["query_string"]).get(language.PARAMETER)
        return language.supported(named) or settings.LANGUAGE_CODE

    async def _deliver(self, html: str) -> None:
        with suppress(OSError, RuntimeError):
            await self.send(html)

    @database_sync_to_async  # type: ignore[untyped-decorator]
    def _find_watch(self) -> Watch | None:
        request = HttpRequest()
        request.COOKIES = self.scope["cookies"]
        player = visitor(request).player
        return self.watch(player.pk if player else None, self.scope["url_route"]["kwargs"])
