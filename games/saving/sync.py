"""Stores what a browser sends. A stored log only ever grows."""

from __future__ import annotations

import uuid
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, Protocol

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.engine import Command, History, Move, Status, format_log, parse_log
from games.engine.history import plays
from games.models import Deal, Game, Player, locks, prepared
from games.saving.furthest import most_cleared
from games.signals import game_saved

MOST_RENAMED = 1000
"""More retries than this, sent before the game that they came from, stay a family of their own.
Otherwise a chain that was sent newest first would have each save rewrite every game so far."""


class ConflictError(Exception):
    """The id belongs to a game that went another way."""


class Meter(Protocol):
    """Holds whoever sent a game to their limits. An import or a link has limits of its own."""

    def count_storage(self, stored: str | None, log: str) -> None:
        """A log is about to be stored, in place of a shorter one or of none. Raise to stop it."""

    def allows_search(self) -> bool:
        """Count a search of the game's deal, if the sender has one left."""


@dataclass(frozen=True, slots=True)
class Submission:
    """A replayed game, with what its player says about it."""

    id: uuid.UUID
    history: History
    elapsed_ms: int
    started_at: datetime
    ended_at: datetime
    local_date: date
    ended_on: date
    parent: uuid.UUID | None = None
    moved_on: bool = False
    given_up_at: datetime | None = None
    helped_at: datetime | None = None
    beside: bool = False
    imported: bool = False
    imported_before: bool = False
    """A browser's memory. It counts only for a game that the server lacks, as after a restore,
    because a link may have cleared the mark since."""

    @staticmethod
    def of(game: Game) -> Submission:
        return Submission(
            id=game.uuid,
            history=game.replay(),
            elapsed_ms=game.elapsed_ms,
            started_at=game.started_at,
            ended_at=game.ended_at,
            local_date=game.local_date,
            ended_on=game.ended_on,
            parent=game.parent,
            moved_on=game.moved_on,
            given_up_at=game.given_up_at,
            helped_at=game.helped_at,
            beside=game.beside,
            imported=game.imported,
        )

    @property
    def helped(self) -> bool:
        """The log usually says so. A file or a program may give only the time of the help."""
        help_came_first = self.helped_at is not None and self.helped_at < self.ended_at
        return self.history.helped or (help_came_first and plays(self.history.log))

    def fork(self) -> Submission:
        """This branch as a game of its own. The same branch always gets the same id."""
        history = self.history
        branch = f"{history.rules.name} {history.deal} {format_log(history.log)}"
        return replace(self, id=uuid.uuid5(self.id, branch), parent=self.id)


def store(player: Player, sent: Submission, now: datetime, meter: Meter | None = None) -> Game:
    """Keep the longer of the stored log and the sent one, or raise `ConflictError`."""
    log = format_log(sent.history.log)
    while True:
        game = prepared.game_with_deal(player, sent.id)
        if meter and (not game or (log != game.log and _begins_with(log, game.log))):
            meter.count_storage(game.log if game else None, log)
        saved = _update(game, sent, log, now) if game else _create(player, sent, log, now, meter)
        # None means that another request got there first: look again.
        if saved:
            return saved


def store_or_fork(
    player: Player, sent: Submission, now: datetime, meter: Meter | None = None
) -> Game:
    """Like `store`, for callers with no browser to make the fork: no branch is lost."""
    with suppress(ConflictError):
        return store(player, sent, now, meter)
    fork = sent.fork()
    with suppress(ConflictError):
        return store(player, fork, now, meter)
    # Some other game has the fork's id. So might any number of the ids that would follow from it.
    return store(player, replace(fork, id=uuid.uuid4()), now, meter)


def give_up(game: Game, when: datetime) -> None:
    """It does nothing if the game has been played since it was read."""
    if not (game.played and game.in_play):
        return
    changes = {"moved_on": True, "given_up_at": _earliest(game.given_up_at, when)}
    with transaction.atomic():
        if prepared.update_if_unchanged(game, changes):
            game_saved.send(Game, game=game, created=False, improved=False, since=when, meter=None)


def _create(
    player: Player, sent: Submission, log: str, now: datetime, meter: Meter | None
) -> Game | None:
    deal = Deal.objects.row_for(sent.history.rules, sent.history.deal)
    game = Game(
        player=player,
        uuid=sent.id,
        deal=deal,
        elapsed_ms=sent.elapsed_ms,
        started_at=sent.started_at,
        local_date=sent.local_date,
        ended_at=sent.ended_at,
        ended_on=sent.ended_on,
        moved_on=sent.moved_on,
        given_up_at=sent.given_up_at,
        helped=sent.helped,
        helped_at=sent.helped_at,
        beside=sent.beside or deal.shelf == Deal.Shelf.DAILY,
        imported=sent.imported or sent.imported_before,
        parent=sent.parent,
        family=sent.id,
        **_progress(sent, log, now),
    )
    try:
        with locks.one_player(player.pk):
            if prepared.game_with_deal(player, sent.id):
                return None
            _join_family(game)
            game.save()
            since = _earliest(sent.ended_at, sent.given_up_at)
            game_saved.send(
                Game, game=game, created=True, improved=game.played, since=since, meter=meter
            )
    except IntegrityError:
        if Deal.objects.filter(pk=deal.pk).exists():
            raise
        return None  # A pasted deal, erased just then with its last player.
    return game


def _join_family(game: Game) -> None:
    """A family is named after its first ancestor, whether or not that one has arrived."""
    if not game.parent:
        return
    games = game.player.games
    # Games arrive in any order, so this one's own children may be here already.
    descendants = games.filter(family=game.uuid)
    if descendants[MOST_RENAMED:].exists():
        return
    parent = games.filter(uuid=game.parent).only("family", "imported").first()
    game.family = parent.family if parent else game.parent
    game.imported |= bool(parent and parent.imported)
    descendants.update(family=game.family)


def _update(game: Game, sent: Submission, log: str, now: datetime) -> Game | None:
    """Merge a sent copy into the stored game.

    What a game counts as is written on its own row here, and never worked out again from others.
    Only new moves can mark it as `helped` or `imported`, and no save clears either. The earliest
    `given_up_at` stands, and the first save has fixed `beside`.
    """
    if (game.deal.rules, game.deal.code) != (sent.history.rules.name, str(sent.history.deal)):
        raise ConflictError(_("This id belongs to a game on another deal, or under other rules"))
    grew = not _begins_with(game.log, log)
    if grew and not _begins_with(log, game.log):
        raise ConflictError(_("This game went another way in another tab or on another device"))

    new = _progress(sent, log, now) if grew else {}
    moved = plays(sent.history.log[len(game.log.split()) :])
    overtaken = plays(parse_log(game.log[len(log) :]))
    if moved:
        new |= {"ended_at": sent.ended_at, "ended_on": sent.ended_on}
        known_help = replace(sent, helped_at=_earliest(game.helped_at, sent.helped_at))
        new["helped"] = game.helped or known_help.helped
        new["imported"] = game.imported or sent.imported
    if sent.helped_at and not game.helped_at:
        # Help that comes with no move is dated after the last one, so that an export agrees.
        new["helped_at"] = sent.helped_at if moved else max(sent.helped_at, game.ended_at)
    if moved and not game.played:
        new |= {"started_at": sent.started_at, "local_date": sent.local_date}
    new |= {
        # Each copy was given up at the end of its own log, which the other may have played past.
        "moved_on": (sent.moved_on and not overtaken) or (game.moved_on and not moved),
        "given_up_at": _earliest(game.given_up_at, sent.given_up_at),
        "elapsed_ms": _time_played(game, log, sent.elapsed_ms),
    }
    changes = {field: value for field, value in new.items() if value != getattr(game, field)}
    if not changes:
        return game
    if grew:
        # Even if they were read as null, since the worker may have counted the shorter log since.
        changes |= {"traps": None, "traps_avoided": None}

    with transaction.atomic():
        if not prepared.update_if_unchanged(game, changes):
            return None
        if since := _earliest(game.ended_at if moved else None, changes.get("given_up_at")):
            improved = "played" in changes or "furthest" in changes or sent.history.position.won
            game_saved.send(
                Game, game=game, created=False, improved=improved, since=since, meter=None
            )
    return game


def _time_played(game: Game, log: str, elapsed_ms: int) -> int:
    """The time goes with the longer log: a device left idle while another played on adds none."""
    if len(log) < len(game.log):
        return game.elapsed_ms
    if len(log) > len(game.log):
        return elapsed_ms or game.elapsed_ms  # A program need not send a time.
    if game.status == Status.WON.value:
        return game.elapsed_ms or elapsed_ms
    return max(elapsed_ms, game.elapsed_ms)


def _earliest(*times: datetime | None) -> datetime | None:
    return min(filter(None, times), default=None)


def _begins_with(log: str, start: str) -> bool:
    return not start or f"{log} ".startswith(f"{start} ")


def _progress(sent: Submission, log: str, now: datetime) -> dict[str, Any]:
    """The fields that change when a log grows."""
    history = sent.history
    cleared, undos = history.position.cleared, history.log.count(Command.UNDO)
    return {
        "log": log,
        "status": history.position.status.value,
        "played": any(isinstance(action, Move) for action in history.log),
        "moves": len(history.moves),
        "cleared": cleared,
        "furthest": most_cleared(history.deal, history.log, history.rules) if undos else cleared,
        "score": history.position.score,
        "undos": undos,
        "received_at": now,
    }
