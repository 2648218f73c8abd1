"""Which game an address puts on the table. The twin of `static/js/game/addresses.js`.

A rule set has one game of the player's own, and a deal has one try in progress. Each is the one
last played there, unless it is over.

The server hears of a game only from its first move or its first help. So it cannot know of an
unplayed one that a browser has on its table, and there the browser's choice stands.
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
    return _passing_over(table, last)


def at_deal(player: Player | None, rules: engine.Rules, deal: engine.Deal) -> Table:
    """The try in progress on this deal, else a new one."""
    last = _played(player).on(rules, deal).first()
    if last and last.in_play:
        return _resuming(player, last)
    return _passing_over(starting(player, rules, deal, beside=True), last)


def under_rules(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """The game that Play returns to, else a new one of the `wanted` kind."""
    latest = _latest_under(player, rules.name)
    going = _going_among(latest)
    table = _resuming(player, going) if going else dealing(player, rules, wanted)
    return _passing_over(table, *latest)


def last_under(player: Player | None, rules: str) -> Table | None:
    """The games that Play might return to under these rules, however they stand."""
    latest = _latest_under(player, rules)
    return _passing_over(_resuming(player, latest[0]), *latest) if latest else None


def in_progress(player: Player | None) -> dict[str, Game]:
    """The game that each rule set would resume, where it has one."""
    played = Game.objects.of(player).filter(played=True)
    return _going_by_rules(played.casual()) | _going_by_rules(played.own())


def _going_by_rules(games: GameQuerySet) -> dict[str, Game]:
    times = games.values("deal__rules").annotate(last=Max("ended_at")).values_list("last")
    latest = games.filter(ended_at__in=times).select_related("deal").order_by("ended_at", "pk")
    last = {game.deal.rules: game for game in latest}
    return {name: game for name, game in last.items() if game.in_play}


def last_played(player: Player | None, rules: engine.Rules, wanted: str, *, chosen: bool) -> Table:
    """The game last played if it is in progress, else as `under_rules`.

    A browser that has `chosen` its rules is not taken to the player's own game under others.
    """
    last = _played(player).first()
    if last and last.in_play and (last.beside or not chosen or last.deal.rules == rules.name):
        return _resuming(player, last)
    return under_rules(player, rules, wanted)


def dealing(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """A new game of the player's own, on a new deal."""
    table = starting(player, rules, pool.next_deal(rules, wanted, player), beside=False)
    return replace(table, wanted=wanted)


def starting(
    player: Player | None, rules: engine.Rules, deal: engine.Deal, *, beside: bool
) -> Table:
    """A new game on this deal."""
    table = lay_table(player, uuid.uuid4(), engine.History.replay(rules, deal))
    return replace(table, beside=beside)


def with_latest_games(player: Player | None, table: Table, chosen: engine.Rules) -> Table:
    """Adds the game that a move here may give up, and the own game that this one interrupts."""
    table = _passing_over(table, _played(player).first())
    if table.game and not table.beside:
        return table
    if table.beside:
        latest = list(_played(player).own().filter(deal__rules=chosen.name)[:1])
    else:
        latest = _latest_under(player, table.history.rules.name)
    return replace(_passing_over(table, *latest), waiting=_going_among(latest))


def _going_among(games: list[Game]) -> Game | None:
    return next((game for game in games if game.in_play), None)


def _resuming(player: Player | None, game: Game) -> Table:
    return lay_table(player, game.uuid, game.replay(), game)


def _passing_over(table: Table, *games: Game | None) -> Table:
    others = [game for game in (*table.passed_over, *games) if game and game != table.game]
    return replace(table, passed_over=tuple(dict.fromkeys(others)))


def _latest_under(player: Player | None, rules: str) -> list[Game]:
    """Their own game comes first. Somebody who has only followed a link returns to that one."""
    played = _played(player).filter(deal__rules=rules)
    return [game for game in (played.own().first(), played.casual().first()) if game]


def _played(player: Player | None) -> GameQuerySet:
    return _games(player).filter(played=True).latest_first()


def _games(player: Player | None) -> GameQuerySet:
    return Game.objects.of(player).select_related("deal")
