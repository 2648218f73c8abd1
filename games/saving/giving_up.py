"""The games that a move in another one gives up. The twin of `static/js/game/giving-up.js`."""

from collections.abc import Callable
from datetime import datetime

from games.engine import Status
from games.models import Game, Player, prepared
from games.saving import sync

Store = Callable[[Player, sync.Submission, datetime, sync.Meter], Game]


def play(
    store: Store, player: Player, sent: sync.Submission, now: datetime, meter: sync.Meter
) -> Game:
    """Store a game that is being played, and not one that is being imported or linked."""
    if prepared.last_played(player) == sent.id:
        return store(player, sent, now, meter)
    before = prepared.game_with_deal(player, sent.id)
    game = store(player, sent, now, meter)
    if game.played and game.received_at == now:
        _give_up_earlier(game, first_move=not (before and before.played))
    return game


def _give_up_earlier(game: Game, *, first_move: bool) -> None:
    """The player has turned to this game, perhaps from a dead end or from a try at its deal.

    The browser gives games up too, so that it is right offline, but it cannot know of a dead end
    on another device. A dead end that arrives late is not lost by a move that another device made
    meanwhile: a slow clock would then lose a game that is still on the table.
    """
    others = Game.objects.filter(player=game.player_id, played=True).exclude(pk=game.pk)
    last = others.filter(ended_at__lte=game.ended_at).latest_first().first()
    if last and last.status == Status.STUCK:
        _give_up_for(game, last)
    last_try = others.filter(deal=game.deal_id).latest_first().first() if first_move else None
    if last_try and last_try.ended_at <= game.started_at:
        _give_up_for(game, last_try)


def _give_up_for(game: Game, earlier: Game) -> None:
    """A retry or a fork carries its family on, and so gives none of it up."""
    if earlier.family != game.family:
        sync.give_up(earlier, max(earlier.ended_at, game.started_at))
