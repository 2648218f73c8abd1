"""Which game an address puts on the table. The twin of `static/js/game/addresses.js`."""

import uuid

from games import engine
from games.deals import pool
from games.models import Game, Player
from games.models.games import GameQuerySet
from games.saving.outcome import opening_log
from games.table.table import Table, lay_table


def at_deal(
    player: Player | None, rules: engine.Rules, deal: engine.Deal, game_id: uuid.UUID | None
) -> Table:
    """The game named, else the latest unwon one on this deal, else a new one."""
    games = _games(player).on(rules, deal)
    game = games.filter(uuid=game_id).first() if game_id else games.unwon().first()
    return _resuming(game) if game else starting(player, rules, deal, game_id)


def under_rules(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """The casual game going on under these rules, else a new one of the `wanted` kind."""
    games = _games(player).casual().filter(deal__rules=rules.name)
    game = _last_if_going_on(games) or games.unwon().filter(moved_on=False).first()
    return _resuming(game) if game else dealing(player, rules, wanted)


def last_played(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """The game last played if it is going on, whatever its rules. Otherwise as `under_rules`."""
    game = _last_if_going_on(_games(player))
    return _resuming(game) if game else under_rules(player, rules, wanted)


def dealing(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """A new game on a new deal."""
    return starting(player, rules, pool.next_deal(rules, wanted, player))


def starting(
    player: Player | None, rules: engine.Rules, deal: engine.Deal, game_id: uuid.UUID | None = None
) -> Table:
    """A new game on this deal."""
    history = engine.History.replay(rules, deal, opening_log(player, rules, deal))
    return lay_table(game_id or uuid.uuid4(), history)


def _resuming(game: Game) -> Table:
    return lay_table(game.uuid, game.replay(), game)


def _last_if_going_on(games: GameQuerySet) -> Game | None:
    """The last one played, unless it was won, or was left and not taken up again."""
    last = games.first()
    if not last or last.status == engine.Status.WON:
        return None
    return last if last.taken_up or not last.moved_on else None


def _games(player: Player | None) -> GameQuerySet:
    return Game.objects.of(player).select_related("deal").latest_first()
