"""Keeps each player's one entry a day in step with their games."""

import uuid
from collections.abc import Sequence
from copy import copy
from datetime import datetime
from operator import attrgetter

from django.db import IntegrityError, transaction

from games.engine import Command, Move, Status, parse_log
from games.engine.triangle import SLOTS
from games.models import Game, Player
from stats.daily import counting, dates, pushes
from stats.daily.models import Daily, Entry, Profile


def merge_entries(kept: Player, gone: Player, now: datetime) -> None:
    """Give `kept` one entry on each daily that either entered, from the games of both."""
    inherited = {entry.daily: entry for entry in gone.entries.select_related("daily__deal")}
    gone.entries.all().delete()
    # A try of `gone`'s that did not count may do so now, beside one of `kept`'s.
    still_open = Daily.objects.filter(entries__player=kept, date__gte=dates.oldest_open(now))
    for daily in sorted({*inherited, *still_open}, key=attrgetter("date")):
        update_entry(kept.pk, daily, now, inherited.get(daily))
        pushes.announce(daily.date)


def is_copy(game: Game, daily: Daily) -> bool:
    """Whether a game was imported from another player, who has the entry for it."""
    tries = list(Game.objects.filter(player=game.player_id, deal=daily.deal_id))
    return game.uuid in _imported_copies(game.player_id, tries, daily)


def same_game(ours: Game, theirs: Game) -> bool:
    """Friends who follow one link share a game id, and may well make the same moves."""
    return (ours.log, ours.started_at) == (theirs.log, theirs.started_at)


def update_entry(
    player_id: int, daily: Daily, now: datetime, inherited: Entry | None = None
) -> None:
    """Work out a player's entry afresh, and store it. Call it in a transaction.

    `inherited` was the entry of a player who has been merged or deleted.
    """
    # The lock comes before the games are read, so that two saves at once see each other.
    current = Entry.objects.select_for_update().filter(player=player_id, daily=daily).first()
    stored = [entry for entry in (current, inherited) if entry]
    # Final rankings take no more notice of games.
    candidates = stored if dates.is_final(daily.date, now) else _candidates(player_id, daily)
    entry = _best_entry(player_id, daily, candidates)

    if entry is None:
        # An import's first games may be ranked before the one that shows them to be copies.
        if current and not current.hidden:
            current.delete()
            pushes.announce(daily.date)
        return

    entry.visibility = _visibility(player_id, current, stored)
    if current:
        entry.pk = current.pk
        entry.save()
        if entry.score != current.score or entry.game != current.game:
            pushes.announce(daily.date)
    elif _insert(entry):
        pushes.announce(daily.date)
    else:
        # Another request has just made the player's entry. Start again from that one.
        update_entry(player_id, daily, now, inherited)


def _best_entry(player_id: int, daily: Daily, candidates: Sequence[Entry]) -> Entry | None:
    """An unsaved entry for the player's first win, or else their furthest game."""
    if not candidates:
        return None
    best = copy(min(candidates, key=_furthest_then_earliest))
    best.pk = None
    best.player_id = player_id
    best.daily = daily
    return best


def _furthest_then_earliest(entry: Entry) -> tuple[int, datetime, datetime]:
    """Only a win clears the whole triangle, so wins sort first."""
    return -entry.cleared, entry.ended_at, entry.arrived_at


def _candidates(player_id: int, daily: Daily) -> list[Entry]:
    """An entry for each of the player's games that could be the ranked one."""
    tries = list(Game.objects.filter(player=player_id, deal=daily.deal_id).with_helped())
    begun = {game.local_date for game in tries if game.played}
    copies = _imported_copies(player_id, tries, daily)
    return [
        entry_for(game, daily, assisted=game.helped)
        for game in tries
        if game.played and counting.counts(daily.date, game.local_date, begun)
        if game.uuid not in copies
    ]


def _imported_copies(player_id: int, tries: Sequence[Game], daily: Daily) -> set[uuid.UUID]:
    """The ids of the tries that came from the export of another player, who is ranked already.

    Of two that are the same, the copy is the one that arrived second.
    """
    ours = {game.uuid: game for game in tries}
    their_entries = daily.entries.filter(game__in=ours).exclude(player=player_id)
    theirs = Game.objects.filter(player__in=their_entries.values("player"), uuid__in=ours)
    return {
        game.uuid
        for game in theirs
        if same_game(game, ours[game.uuid]) and game.received_at <= ours[game.uuid].received_at
    }


def entry_for(game: Game, daily: Daily, *, assisted: bool) -> Entry:
    return Entry(
        game=game.uuid,
        won=game.status == Status.WON,
        assisted=assisted,
        moves=game.moves,
        cleared=_most_cleared(game, daily),
        undos=game.undos,
        elapsed_ms=game.elapsed_ms,
        ended_at=game.ended_at,
        arrived_at=game.received_at,
    )


def _most_cleared(game: Game, daily: Daily) -> int:
    """The most cards cleared at any point of a game, since undo has no penalty.

    The log is known to be legal, so counting its cards saves a replay of each try on each move.
    """
    if not game.undos or game.status == Status.WON:
        return game.cleared
    triangle = set(daily.deal.layout.cards[:SLOTS])
    standing: list[int] = []  # How many of the triangle's cards each move took.
    undone: list[int] = []
    cleared = most = 0
    for action in parse_log(game.log):
        if isinstance(action, Move):
            standing.append(len(triangle.intersection(action.cards)))
            cleared += standing[-1]
        elif action is Command.UNDO:
            undone.append(standing.pop())
            cleared -= undone[-1]
        elif action is Command.REDO:
            standing.append(undone.pop())
            cleared += standing[-1]
        most = max(most, cleared)
    return most


def _visibility(player_id: int, current: Entry | None, stored: Sequence[Entry]) -> int:
    """What an admin hid stays hidden. Otherwise the player chooses."""
    if any(entry.hidden for entry in stored):
        return Entry.Visibility.HIDDEN
    if current:
        # It already carries the profile's choice, which saves a query on each move.
        return current.visibility
    return Profile.of(Player(pk=player_id)).visibility


def _insert(entry: Entry) -> bool:
    """Save a new entry. False if the player turns out to have one already."""
    try:
        with transaction.atomic():
            entry.save(force_insert=True)
    except IntegrityError:
        if not Entry.objects.filter(player=entry.player_id, daily=entry.daily).exists():
            raise
        return False
    return True
