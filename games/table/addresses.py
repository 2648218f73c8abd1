"""Which game an address puts on the table. The twin of `static/js/game/addresses.js`.

A rule set has one game of the player's own, and a deal has one try in progress. Each is the one
last played there, unless it is over.
"""

import uuid
from dataclasses import replace

from django.db.models import Max

from games import engine
from games.deals import pool
from games.models import Game, Player
from games.models.games import GameQuerySet
from games.table.table import Table, lay_table


def named(
    player: Player | None, rules: engine.Rules, deal: engine.Deal, game_id: uuid.UUID
) -> Table:
    """That very game, however it stands. An id that names none begins another try."""
    game = _games(player).on(rules, deal).filter(uuid=game_id).first()
    if game and game.played:
        return _resuming(player, game)
    history = game.replay() if game else engine.History.replay(rules, deal)
    table = replace(lay_table(player, game_id, history), beside=game.beside if game else True)
    last = _played(player).on(rules, deal).first()
    if last and last.in_play:
        table = replace(table, replaces=last.uuid, beside=last.beside)
    return _passing_over(player, last, table)


def at_deal(player: Player | None, rules: engine.Rules, deal: engine.Deal) -> Table:
    """The try in progress on this deal, else a new one."""
    last = _played(player).on(rules, deal).first()
    if last and last.in_play:
        return _resuming(player, last)
    return _passing_over(player, last, starting(player, rules, deal, beside=True))


def under_rules(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """The player's own game under these rules, else a new one of the `wanted` kind."""
    last = _last_own(player, rules.name)
    if last and last.in_play:
        return _resuming(player, last)
    return _passing_over(player, last, dealing(player, rules, wanted))


def last_under(player: Player | None, rules: str) -> Table | None:
    """The last game of the player's own under these rules, however it stands."""
    last = _last_own(player, rules)
    return _resuming(player, last) if last else None


def in_progress(player: Player | None) -> dict[str, Game]:
    """The game that each rule set would resume, where it has one."""
    own = Game.objects.of(player).filter(played=True, beside=False)
    times = own.values("deal__rules").annotate(last=Max("ended_at")).values_list("last")
    latest = own.filter(ended_at__in=times).select_related("deal").order_by("ended_at", "pk")
    last = {game.deal.rules: game for game in latest}
    return {name: game for name, game in last.items() if game.in_play}


def last_played(player: Player | None, rules: engine.Rules, wanted: str, *, chosen: bool) -> Table:
    """The game last played if it is in progress, else as `under_rules`.

    A browser that has `chosen` its rules is not taken to the player's own game under others.
    """
    last = _played(player).first()
    if last and last.in_play:
        if last.beside or not chosen or last.deal.rules == rules.name:
            return _resuming(player, last)
        return under_rules(player, rules, wanted)
    return _passing_over(player, last, under_rules(player, rules, wanted))


def dealing(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """A new game of the player's own, on a new deal."""
    table = starting(player, rules, pool.next_deal(rules, wanted, player), beside=False)
    return replace(table, random=wanted == "random")


def starting(
    player: Player | None, rules: engine.Rules, deal: engine.Deal, *, beside: bool
) -> Table:
    """A new game on this deal."""
    table = lay_table(player, uuid.uuid4(), engine.History.replay(rules, deal))
    return replace(table, beside=beside)


def _resuming(player: Player | None, game: Game) -> Table:
    return lay_table(player, game.uuid, game.replay(), game)


def _passing_over(player: Player | None, last: Game | None, table: Table) -> Table:
    if not last or any(other.game == last for other in table.passed_over):
        return table
    return replace(table, passed_over=(*table.passed_over, _resuming(player, last)))


def _last_own(player: Player | None, rules: str) -> Game | None:
    return _played(player).filter(beside=False, deal__rules=rules).first()


def _played(player: Player | None) -> GameQuerySet:
    return _games(player).filter(played=True).latest_first()


def _games(player: Player | None) -> GameQuerySet:
    return Game.objects.of(player).select_related("deal")
