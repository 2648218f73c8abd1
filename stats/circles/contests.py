"""How everyone stands in a challenge, from two queries for any challenges.

As on the daily, a player's result is their best try at the deal.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import OuterRef, Subquery
from django.utils.translation import ngettext

from games.engine import Status
from games.models import Game
from stats.circles.models import Rival
from stats.circles.ranking import ranked
from stats.daily.models.entries import score_of


class Result(NamedTuple):
    game_pk: int
    won: bool
    assisted: bool
    moves: int
    cleared: int
    points: int
    elapsed_ms: int

    @property
    def order(self) -> int:
        return score_of(self.won, self.assisted, self.moves, self.cleared)

    @property
    def words(self) -> str:
        if not self.won:
            message = ngettext("%(count)d card cleared", "%(count)d cards cleared", self.cleared)
            return message % {"count": self.cleared}
        if self.assisted:
            message = ngettext(
                "Won in %(count)d move, with help", "Won in %(count)d moves, with help", self.moves
            )
        else:
            message = ngettext("Won in %(count)d move", "Won in %(count)d moves", self.moves)
        return message % {"count": self.moves}


class Side(NamedTuple):
    """One rival's part in a challenge."""

    rival_id: int
    player_id: int
    name: str
    best: Result | None
    """None before their first move."""
    finished: bool
    """They have won, or their latest try is at a dead end or was given up."""
    cleared: int
    """In their latest try, as it stands."""


class Contest(NamedTuple):
    sides: tuple[Side, ...]
    """In the order of joining, so the maker's is first."""

    def side_of(self, player_id: int | None) -> Side | None:
        return next((side for side in self.sides if side.player_id == player_id), None)

    def ranks(self) -> dict[Side, int]:
        """Of those who have finished, best first."""
        orders = {side: side.best.order for side in self.sides if side.finished and side.best}
        return {side: rank for rank, side in ranked(orders, orders.__getitem__)}

    def to_beat(self, player_id: int | None) -> Side | None:
        """The best of the others who have finished, as the maker has even while playing on."""
        orders = {
            side: side.best.order
            for place, side in enumerate(self.sides)
            if side.best and side.player_id != player_id and (side.finished or place == 0)
        }
        return min(orders, key=orders.__getitem__, default=None)


def contests_of(challenge_ids: Collection[int]) -> dict[int, Contest]:
    tries = Game.objects.filter(
        player=OuterRef("player"), deal=OuterRef("challenge__deal"), played=True
    )
    rivals = list(
        Rival.objects.filter(challenge__in=challenge_ids)
        .select_related("player__profile")
        .annotate(
            best_pk=Subquery(tries.best_first().values("pk")[:1]),
            latest_pk=Subquery(tries.latest_first().values("pk")[:1]),
        )
    )
    wanted = {pk for rival in rivals for pk in (rival.best_pk, rival.latest_pk) if pk}
    games = {
        game.pk: game for game in Game.objects.filter(pk__in=wanted).with_helped().defer("log")
    }
    sides = defaultdict(list)
    for rival in rivals:
        side = _side(rival, games.get(rival.best_pk), games.get(rival.latest_pk))
        sides[rival.challenge_id].append(side)
    return {pk: Contest(tuple(each)) for pk, each in sides.items()}


def contest_of(challenge_id: int) -> Contest:
    """It has no sides if the challenge has just been withdrawn."""
    return contests_of([challenge_id]).get(challenge_id, Contest(()))


def _side(rival: Rival, best: Game | None, latest: Game | None) -> Side:
    who = rival.pk, rival.player_id, rival.name
    if not (best and latest):
        return Side(*who, best=None, finished=False, cleared=0)
    won = best.status == Status.WON
    result = Result(
        best.pk, won, best.helped, best.moves, best.furthest, best.score, best.elapsed_ms
    )
    return Side(*who, result, finished=won or latest.is_finished, cleared=latest.cleared)
