"""How everyone stands in a challenge, from two queries for any challenges.

As on the daily, a player's result is their best try at the deal, and no imported game is a try.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.utils.translation import ngettext

from games.engine import Rules, Status
from games.engine.rules import Goal
from games.models import Game
from games.table.wording import won_in
from stats.circles.models import Rival, named
from stats.circles.ranking import ranked


def _so_many_cleared(rules: Rules, count: int) -> str:
    if rules.goal is Goal.ACES:
        return ngettext("%(count)d ace cleared", "%(count)d aces cleared", count) % {"count": count}
    return ngettext("%(count)d card cleared", "%(count)d cards cleared", count) % {"count": count}


class Result(NamedTuple):
    game_pk: int
    won: bool
    helped: bool
    moves: int
    cleared: int
    elapsed_ms: int
    sort_key: int
    rules: Rules
    par: int | None

    @staticmethod
    def of(game: Game) -> "Result":
        won = game.status == Status.WON
        figures = game.helped, game.moves, game.furthest, game.elapsed_ms, game.sort_key
        return Result(game.pk, won, *figures, game.deal.rule_set, game.deal.par)

    @property
    def is_unbeatable(self) -> bool:
        """A shortest win without help can only be matched. In some games every win is as short."""
        is_shortest = self.moves == self.par or not self.rules.has_par
        return self.won and not self.helped and is_shortest

    @property
    def words(self) -> str:
        if not self.won:
            return _so_many_cleared(self.rules, self.cleared)
        return won_in(self.moves, self.helped)


class Side(NamedTuple):
    """One rival's part in a challenge."""

    rival_id: int
    player_id: int
    name: str
    best: Result | None
    """None until they have brought a try to an end."""
    begun: bool
    playing: bool
    """They are in the middle of a try."""
    finished: bool
    """They have won, or their latest try is at a dead end or was given up."""
    cleared: int
    """In their latest try, as it stands."""
    rules: Rules | None
    """None until they have begun."""

    @property
    def progress(self) -> str:
        return _so_many_cleared(self.rules, self.cleared) if self.rules else ""


class Contest(NamedTuple):
    sides: tuple[Side, ...]
    """In the order of joining."""

    def side_of(self, player_id: int | None) -> Side | None:
        return next((side for side in self.sides if side.player_id == player_id), None)

    def ranks(self) -> dict[Side, int]:
        """Of those who have a result, best first."""
        return ranked({side: side.best.sort_key for side in self.sides if side.best})

    def to_beat(self, player_id: int | None) -> Side | None:
        return next((side for side in self.ranks() if side.player_id != player_id), None)


def contests_of(challenge_ids: Collection[int]) -> dict[int, Contest]:
    tries = Game.objects.rankable().filter(
        player=OuterRef("player"), deal=OuterRef("challenge__deal")
    )
    rivals = named(
        Rival.objects.filter(challenge__in=challenge_ids)
        .select_related("player__profile")
        .annotate(
            best_pk=Subquery(tries.best_first().values("pk")[:1]),
            latest_pk=Subquery(tries.latest_first().values("pk")[:1]),
            # A maker ended a try, though they may since have undone that.
            has_result=Exists(tries.finished()) | Q(challenge__maker=F("player")),
        )
    )
    wanted = {pk for rival in rivals for pk in (rival.best_pk, rival.latest_pk) if pk}
    games = Game.objects.select_related("deal").defer("log", "deal__solution").filter(pk__in=wanted)
    by_pk = {game.pk: game for game in games}
    sides = defaultdict(list)
    for rival in rivals:
        best = by_pk.get(rival.best_pk) if rival.has_result else None
        sides[rival.challenge_id].append(_side(rival, best, by_pk.get(rival.latest_pk)))
    return {pk: Contest(tuple(each)) for pk, each in sides.items()}


def contest_of(challenge_id: int) -> Contest:
    """It has no sides if the challenge has just been withdrawn."""
    return contests_of([challenge_id]).get(challenge_id, Contest(()))


def _side(rival: Rival, best: Game | None, latest: Game | None) -> Side:
    result = Result.of(best) if best else None
    return Side(
        rival.pk,
        rival.player_id,
        rival.name,
        result,
        begun=bool(latest),
        playing=bool(latest and not latest.is_finished),
        finished=bool(result and latest and (result.won or latest.is_finished)),
        cleared=latest.cleared if latest else 0,
        rules=latest.deal.rule_set if latest else None,
    )
