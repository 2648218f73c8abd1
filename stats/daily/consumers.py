"""The socket of the rankings page. It only listens: each message is the rankings, as HTML."""

import asyncio
from contextlib import suppress
from datetime import date

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import HttpRequest
from django.utils import timezone

from games.players.identity import visitor
from games.web.close_codes import TRY_AGAIN_LATER
from stats.daily import scheduling
from stats.daily.rooms import Room


class RankingsConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None
    """The room listens to the layer, once for all its sockets."""

    player_id: int | None = None
    _room: Room | None = None
    _last_hash: int | None = None
    _sending: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        try:
            day = await self._hand_out_daily()
        except (ValueError, scheduling.NoDailyError):
            await self.close()
            return
        self.player_id = await self._find_player_id()
        await self.accept()
        self._room = Room.join(day, self)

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

    async def _deliver(self, html: str) -> None:
        with suppress(OSError, RuntimeError):
            await self.send(html)

    @database_sync_to_async  # type: ignore[untyped-decorator]
    def _hand_out_daily(self) -> date:
        day = date.fromisoformat(self.scope["url_route"]["kwargs"]["day"])
        return scheduling.hand_out(day, timezone.now()).date

    @database_sync_to_async  # type: ignore[untyped-decorator]
    def _find_player_id(self) -> int | None:
        request = HttpRequest()
        request.COOKIES = self.scope["cookies"]
        player = visitor(request).player
        return player.pk if player else None
