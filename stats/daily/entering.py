"""Keeps each player's one entry a day in step with their games."""

import uuid
from collections.abc import Sequence
from datetime import datetime

from django.db import IntegrityError, transaction

from games.engine import Command, Move, Status, parse_log
from games.engine.triangle import SLOTS
from games.models import Game, Player
from games.saving.outcome import was_helped
from stats.daily import dates, pushes
from stats.daily.models import Daily, Entry, Profile


def may_be_ranked(game: Game, daily: Daily) -> bool:
    """Begun on the daily's own date, and here in time."""
    in_time = dates.opens_at(daily.date) <= game.received_at < dates.closes_at(daily.date)
    return game.played and game.local_date == daily.date and in_time


def enter(game: Game) -> None:
    """Take account of a game on a daily's deal. Call it in the transaction that saved the game."""
    daily = Daily.objects.select_related("deal").filter(deal=game.deal_id).first()
    # A game that cannot be ranked may still bring word of help.
    if daily and game.received_at < dates.closes_at(daily.date):
        _settle(game.player_id, daily)


def merge(kept: Player, gone: Player) -> None:
    """Give one player the entries and choices of both. Staying off the board prevails."""
    if theirs := Profile.objects.filter(player=gone).first():
        profile = Profile.of(kept)
        profile.nickname = profile.nickname or theirs.nickname
        profile.off_board |= theirs.off_board
        profile.save()
    for entry in Entry.objects.filter(player=gone).select_related("daily__deal"):
        _settle(kept.pk, entry.daily, entry)
        pushes.announce(entry.daily.date)


def _settle(player_id: int, daily: Daily, *inherited: Entry) -> None:
    # The lock comes before the games are read, so that two saves at once see each other.
    old = Entry.objects.select_for_update().filter(player=player_id, daily=daily).first()
    earlier = [old, *inherited] if old else [*inherited]
    tries = list(Game.objects.filter(player=player_id, deal=daily.deal_id))
    results = {entry.game: entry for entry in earlier}
    # An entry whose game was played on after the rankings closed stands as it was.
    results |= {
        game.uuid: _result(game, tries, daily) for game in tries if may_be_ranked(game, daily)
    }
    for copy in _copies(tries, daily, [player_id, *(entry.player_id for entry in inherited)]):
        results.pop(copy, None)
    if not results:
        # An import's first games may be ranked before the one that shows them to be copies.
        if old and old.visibility != Entry.Visibility.HIDDEN:
            old.delete()
            pushes.announce(daily.date)
        return

    entry = min(results.values(), key=_precedence)
    entry.assisted |= any(other.assisted for other in earlier if other.game == entry.game)
    if any(other.visibility == Entry.Visibility.HIDDEN for other in earlier):
        entry.visibility = Entry.Visibility.HIDDEN
    else:
        entry.visibility = (old or Profile.of(Player(pk=player_id))).visibility
    entry.pk, entry.player_id, entry.daily = old.pk if old else None, player_id, daily

    if old:
        entry.save()
    elif not _inserted(entry):
        _settle(player_id, daily, *inherited)
    if not old or (old.score, old.game) != (entry.score, entry.game):
        pushes.announce(daily.date)


def _copies(tries: Sequence[Game], daily: Daily, ourselves: list[int]) -> list[uuid.UUID]:
    """The tries that came from the export of a player who is ranked already.

    Ids are only unique to a player, so a copy has the same log too, and arrived second.
    """
    ours = {game.uuid: game for game in tries}
    ranked = daily.entries.filter(game__in=ours).exclude(player__in=ourselves)
    theirs = Game.objects.filter(player__in=ranked.values("player"), uuid__in=ours)
    return [
        name
        for name, log, received_at in theirs.values_list("uuid", "log", "received_at")
        if log == ours[name].log and received_at <= ours[name].received_at
    ]


def _inserted(entry: Entry) -> bool:
    """False where another request has just made the player's entry."""
    try:
        with transaction.atomic():
            entry.save(force_insert=True)
    except IntegrityError:
        if not Entry.objects.filter(player=entry.player_id, daily=entry.daily).exists():
            raise
        return False
    return True


def _result(game: Game, tries: Sequence[Game], daily: Daily) -> Entry:
    return Entry(
        game=game.uuid,
        won=game.status == Status.WON,
        assisted=was_helped(game, tries),
        moves=game.moves,
        cleared=_furthest(game, daily),
        undos=game.undos,
        elapsed_ms=game.elapsed_ms,
        ended_at=game.ended_at,
        arrived_at=game.received_at,
    )


def _furthest(game: Game, daily: Daily) -> int:
    """The most cards cleared at any point, since undo has no penalty.

    The log is known to be legal, so counting its cards saves a replay of each try on each move.
    """
    if not game.undos or game.status == Status.WON:
        return game.cleared
    triangle = set(daily.deal.layout.cards[:SLOTS])
    cleared, now_at, furthest = [0], 0, 0
    for action in parse_log(game.log):
        if isinstance(action, Move):
            cleared[now_at + 1 :] = [cleared[now_at] + len(triangle.intersection(action.cards))]
        if action is not Command.HINT:
            now_at += -1 if action is Command.UNDO else 1
        furthest = max(furthest, cleared[now_at])
    return furthest


def _precedence(result: Entry) -> tuple[int, datetime, datetime]:
    """The first win, or else the furthest game. Only a win clears the whole triangle."""
    return -result.cleared, result.ended_at, result.arrived_at
