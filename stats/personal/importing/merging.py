"""Checks a file's games by replaying them, and merges them into a player's history."""

import uuid
from collections import Counter
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto

from django.utils.translation import gettext as _

from games.engine.errors import quoted
from games.engine.history import plays
from games.models import Game, Player, prepared
from games.saving.submissions import SubmissionError, read_submission
from games.saving.sync import ConflictError, Submission, store
from stats.personal import caching
from stats.personal.importing.old_exports import Recount, Summary
from stats.personal.importing.reading import Batch, Fields, error_at


class Change(Enum):
    ADDED = auto()
    UPDATED = auto()
    UNCHANGED = auto()
    UNPLAYED = auto()
    """It has no move, and is stored only to tell of help. The player would not call it a game."""


def check(batch: Batch, now: datetime) -> list[Summary]:
    """Raises `DamagedFileError` at the first game that cannot be stored."""
    return [Summary.of(replay(place, fields, now)) for place, fields in batch]


def replay(place: str, fields: Fields, now: datetime) -> Submission:
    """Raises `DamagedFileError`."""
    try:
        return read_submission(_game_id(fields), fields, now)
    except SubmissionError as error:
        raise error_at(place, str(error)) from None


def corrected(batch: Batch, summaries: list[Summary], recount: Recount) -> Batch:
    return [
        (place, recount.corrected(fields, summary))
        for (place, fields), summary in zip(batch, summaries, strict=True)
    ]


def merge_small_file(
    player: Player, batch: Batch, summaries: list[Summary], now: datetime
) -> Counter[Change]:
    """Each game is a transaction of its own, so other players' moves get their turn."""
    games = corrected(batch, summaries, Recount(summaries))
    return Counter(merge_game(player, replay(*game, now), now) for game in games)


def merge_game(player: Player, sent: Submission, now: datetime) -> Change:
    """Store a game, and give no other up for it. One that went another way is kept as a fork."""
    sent = replace(sent, imported=True)
    before = prepared.game_with_deal(player, sent.id)
    while True:
        try:
            game = store(player, sent, now)
            break
        except ConflictError:
            sent = sent.fork()
            before = prepared.game_with_deal(player, sent.id)
    if not plays(sent.history.log):
        return Change.UNPLAYED
    if before is None or not before.played:
        return Change.ADDED
    if _state(before) == _state(game):
        return Change.UNCHANGED
    caching.discard(player.pk)
    return Change.UPDATED


def _state(game: Game) -> tuple[object, ...]:
    return game.log, game.elapsed_ms, game.given_up_at, game.helped


def _game_id(fields: Fields) -> uuid.UUID:
    if fields.get("id") in (None, ""):
        raise SubmissionError(_("The field id is missing"))
    try:
        return uuid.UUID(str(fields["id"]))
    except ValueError:
        message = _("%(text)s is not a game id") % {"text": quoted(str(fields["id"]))}
        raise SubmissionError(message) from None
