"""Which game an address puts on the table. The twin of `static/js/game/addresses.js`.

A rule set, and a deal, have one game in progress: the one last played there, unless it is over.
"""

import uuid
from dataclasses import replace

from django.db.models import Max

from games import engine
from games.deals import pool
from games.models import Deal, Game, Player
from games.models.games import GameQuerySet
from games.table.table import Table, lay_table


def named(
    player: Player | None, rules: engine.Rules, deal: engine.Deal, game_id: uuid.UUID
) -> Table:
    """That very game, however it stands. An id that names none begins one."""
    game = _games(player).on(rules, deal).filter(uuid=game_id).first()
    return _resuming(player, game) if game else starting(player, rules, deal, game_id)


def at_deal(player: Player | None, rules: engine.Rules, deal: engine.Deal) -> Table:
    """The game in progress on this deal, else a new one."""
    last = _played(player).on(rules, deal).first()
    if last and last.in_play:
        return _resuming(player, last)
    return _passing_over(player, last, starting(player, rules, deal))


def under_rules(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """The casual game in progress under these rules, else a new one of the `wanted` kind."""
    last = _last_casual(player, rules.name)
    if last and last.in_play:
        return _resuming(player, last)
    return _passing_over(player, last, dealing(player, rules, wanted))


def last_under(player: Player | None, rules: str) -> Table | None:
    """The casual game last played under these rules, however it stands."""
    last = _last_casual(player, rules)
    return _resuming(player, last) if last else None


def in_progress(player: Player | None) -> dict[str, Game]:
    """The casual game that each rule set would resume, where it has one."""
    casual = Game.objects.of(player).filter(played=True).casual()
    times = casual.values("deal__rules").annotate(last=Max("ended_at")).values_list("last")
    latest = casual.filter(ended_at__in=times).select_related("deal").order_by("ended_at", "pk")
    last = {game.deal.rules: game for game in latest}
    return {name: game for name, game in last.items() if game.in_play}


def last_played(player: Player | None, rules: engine.Rules, wanted: str, *, chosen: bool) -> Table:
    """The game last played if it is in progress, else as `under_rules`.

    A browser that has `chosen` its rules is not taken to a casual game under others.
    """
    last = _played(player).first()
    if last and last.in_play:
        on_daily = last.deal.shelf == Deal.Shelf.DAILY
        if on_daily or not chosen or last.deal.rules == rules.name:
            return _resuming(player, last)
        return under_rules(player, rules, wanted)
    return _passing_over(player, last, under_rules(player, rules, wanted))


def dealing(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """A new game on a new deal."""
    table = starting(player, rules, pool.next_deal(rules, wanted, player))
    return replace(table, random=wanted == "random")


def starting(
    player: Player | None, rules: engine.Rules, deal: engine.Deal, game_id: uuid.UUID | None = None
) -> Table:
    """A new game on this deal."""
    return lay_table(player, game_id or uuid.uuid4(), engine.History.replay(rules, deal))


def _resuming(player: Player | None, game: Game) -> Table:
    return lay_table(player, game.uuid, game.replay(), game if game.played else None)


def _passing_over(player: Player | None, last: Game | None, table: Table) -> Table:
    if not last or any(other.game == last for other in table.passed_over):
        return table
    return replace(table, passed_over=(*table.passed_over, _resuming(player, last)))


def _last_casual(player: Player | None, rules: str) -> Game | None:
    return _played(player).casual().filter(deal__rules=rules).first()


def _played(player: Player | None) -> GameQuerySet:
    return _games(player).filter(played=True).latest_first()


def _games(player: Player | None) -> GameQuerySet:
    return Game.objects.of(player).select_related("deal").with_helped()
