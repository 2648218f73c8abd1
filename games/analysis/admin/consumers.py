"""A survey's live progress."""

import asyncio
from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error
from django.template.loader import render_to_string
from django.utils import timezone

from games.analysis.models import Survey
from games.web.close_codes import FINISHED, TRY_AGAIN_LATER

POLL_SECONDS = 0.5


def progress_context(survey: Survey) -> dict[str, Any]:
    stalled = survey.is_stalled(timezone.now())
    return {"survey": survey, "state": "stalled" if stalled else survey.state}


class SurveyProgress(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Watches the survey's row, since the process that advances it may share no channel layer."""

    _watcher: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        if not await database_sync_to_async(self._may_watch)():
            await self.close()
            return
        await self.accept()
        self._watcher = asyncio.create_task(self._watch())

    async def disconnect(self, code: int) -> None:
        if self._watcher:
            self._watcher.cancel()

    def _may_watch(self) -> bool:
        user = self.scope["user"]
        permissions = ("review.view_survey", "review.change_survey")
        return bool(user.is_staff and any(map(user.has_perm, permissions)))

    async def _watch(self) -> None:
        with suppress(OSError, RuntimeError):  # The browser may leave between two messages.
            try:
                await self._send_changes()
            except Error:
                await self.close(TRY_AGAIN_LATER)
            else:
                await self.close(FINISHED)

    async def _send_changes(self) -> None:
        surveys = Survey.objects.filter(pk=self.scope["url_route"]["kwargs"]["survey_id"])
        shown = ""
        while survey := await database_sync_to_async(surveys.first)():
            html = render_to_string("analysis/progress.html", progress_context(survey))
            if html != shown:
                await self.send(html)
                shown = html
            if survey.state == Survey.State.FINISHED:
                return
            await asyncio.sleep(POLL_SECONDS)
