"""Keeps each player's one entry a day in step with their games. The caller holds the player.

A save weighs its one game against the entry. Only what can change which tries count, or make the
entry worse, leads to a look at them all.
"""

from copy import copy
from datetime import datetime
from operator import attrgetter

from games.engine import Status
from games.models import Game, Player
from stats.daily import copies, counting, dates, prepared, pushes
from stats.daily.models import Daily, Entry, Profile


def _best_first(entry: Entry) -> tuple[int, datetime, datetime]:
    return entry.compute_score(), entry.ended_at, entry.arrived_at


def enter(saved: prepared.Try, now: datetime) -> None:
    """Take note of a game that has just been saved, on a daily whose rankings are not final."""
    game, daily, current = saved.game, saved.daily, saved.entry
    new = entry_for(game, daily, assisted=saved.helped)
    if current is None:
        if _makes_later_tries_count(saved):
            update_entry(game.player_id, daily, now)
        elif _is_candidate(saved):
            _store(new, game.player_id, daily)
        return
    # An import's first games may be ranked before the one that shows them to be copies.
    if saved.shared and copies.is_copy(game.player_id, current.game, daily):
        update_entry(game.player_id, daily, now)
        return

    beats = _best_first(new) < _best_first(current)
    if new.game != current.game and not (beats and _is_candidate(saved)):
        # The entry stands, though this game may have brought word of help from before it.
        new = copy(current)
        new.assisted = current.assisted or saved.entry_helped
    new.score = new.compute_score()
    if new.score > current.score:
        # That help was late to arrive, and another try may now be the best.
        update_entry(game.player_id, daily, now)
        return
    _announce_if_changed(daily, current, new)
    prepared.update_result(current, new)


def _makes_later_tries_count(saved: prepared.Try) -> bool:
    """Tries arrive in any order, so the first on the daily's own date may not be the first here."""
    game, day = saved.game, saved.daily.date
    if saved.begun_by_another or not game.played or game.local_date != day:
        return False
    tries = Game.objects.filter(player=game.player_id, deal=game.deal_id)
    return tries.filter(local_date__gt=day).exists()


def _is_candidate(saved: prepared.Try) -> bool:
    game, daily = saved.game, saved.daily
    begun = {game.local_date, daily.date} if saved.begun_by_another else {game.local_date}
    if not (game.played and counting.counts(daily.date, game.local_date, begun)):
        return False
    return not (saved.shared and copies.is_copy(game.player_id, game.uuid, daily))


def merge_entries(kept: Player, gone: Player, now: datetime) -> None:
    """Give `kept` one entry on each daily that either entered, from the games of both."""
    inherited = {entry.daily: entry for entry in gone.entries.select_related("daily")}
    gone.entries.all().delete()
    # A try of `gone`'s that did not count may do so now, beside one of `kept`'s.
    still_open = Daily.objects.filter(entries__player=kept, date__gte=dates.oldest_open(now))
    for daily in sorted({*inherited, *still_open}, key=attrgetter("date")):
        update_entry(kept.pk, daily, now, inherited.get(daily))
        pushes.announce(daily.date)


def update_entry(
    player_id: int, daily: Daily, now: datetime, inherited: Entry | None = None
) -> None:
    """Work out a player's entry afresh, and store it.

    `inherited` was the entry of a player who has been merged or deleted.
    """
    # An admin who hides an entry does not hold its player.
    current = Entry.objects.select_for_update().filter(player=player_id, daily=daily).first()
    stored = [entry for entry in (current, inherited) if entry]
    if dates.is_final(daily.date, now):
        # Final rankings take no more notice of games.
        entry = copy(min(stored, key=_best_first, default=None))
    else:
        entry = _best_try(player_id, daily)

    if entry:
        _store(entry, player_id, daily, current, hidden=any(each.hidden for each in stored))
    elif current and not current.hidden:
        current.delete()
        pushes.announce(daily.date)


def _best_try(player_id: int, daily: Daily) -> Entry | None:
    """An unsaved entry."""
    tries = counting.tries_that_count(player_id, daily).exclude(copies.copied(player_id, daily))
    game = tries.best_first().first()
    return entry_for(game, daily, assisted=game.helped) if game else None


def entry_for(game: Game, daily: Daily, *, assisted: bool) -> Entry:
    return Entry(
        daily_id=daily.pk,
        game=game.uuid,
        won=game.status == Status.WON,
        assisted=assisted,
        moves=game.moves,
        cleared=game.furthest,
        undos=game.undos,
        elapsed_ms=game.elapsed_ms,
        ended_at=game.ended_at,
        arrived_at=game.received_at,
    )


def _store(
    entry: Entry, player_id: int, daily: Daily, current: Entry | None = None, hidden: bool = False
) -> None:
    """What an admin hid stays hidden. Otherwise the player chooses."""
    entry.pk = current.pk if current else None
    entry.player_id = player_id
    chosen = Profile.of(Player(pk=player_id)).visibility
    entry.visibility = Entry.Visibility.HIDDEN if hidden else chosen
    entry.save()
    _announce_if_changed(daily, current, entry)


def _announce_if_changed(daily: Daily, old: Entry | None, new: Entry) -> None:
    if not old or (old.score, old.game) != (new.score, new.game):
        pushes.announce(daily.date)
