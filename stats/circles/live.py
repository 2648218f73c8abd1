"""The parts of circles' and challenges' pages that keep up to date, for one reader or many."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from games.deals.dailies import Kind, rules_on, title_of
from stats.circles.boards import Boards, boards_of
from stats.circles.contests import Contest, contests_of
from stats.daily import pushes
from stats.live.parts import Parts


def _parts() -> Parts:
    return Parts("stats/circles")


class CircleReader(NamedTuple):
    circle_id: int
    player_id: int | None


@dataclass(frozen=True)
class CircleBoards:
    """Every circle's, on one day. They follow the dailies' push, and add nothing to a move."""

    day: date
    parts: Parts = field(default_factory=_parts, compare=False)

    @property
    def group(self) -> str:
        return pushes.group_of(self.day)

    def read(self, readers: set[CircleReader]) -> dict[int, Boards]:
        self.parts.begin_update()
        return boards_of({reader.circle_id for reader in readers}, self.day)

    def pages(
        self, found: dict[int, Boards], readers: set[CircleReader]
    ) -> dict[CircleReader, str]:
        """Membership is checked at every update, so that someone who is removed sees no more."""
        titles = tuple(title_of(rules_on(self.day, kind)) for kind in Kind)

        def page(circle_id: int, player_id: int | None) -> str:
            boards = found.get(circle_id)
            mine = boards.row_of(player_id) if boards else None
            if not mine:
                return self.parts.render("outside")
            return self.parts.render("boards", boards=boards, mine=mine, titles=titles)

        return {reader: page(*reader) for reader in readers}


class ChallengeReader(NamedTuple):
    challenge_id: int | None
    """None for a code that names none."""
    code: str
    player_id: int | None


@dataclass(frozen=True)
class Contests:
    """Every challenge. Nothing is pushed, so a move need not ask whether it is part of one."""

    parts: Parts = field(default_factory=_parts, compare=False)
    group = None

    def read(self, readers: set[ChallengeReader]) -> dict[int, Contest]:
        self.parts.begin_update()
        return contests_of({reader.challenge_id for reader in readers if reader.challenge_id})

    def pages(
        self, found: dict[int, Contest], readers: set[ChallengeReader]
    ) -> dict[ChallengeReader, str]:
        """Each has the results for the challenge's page, and the race for the table."""

        def page(reader: ChallengeReader) -> str:
            contest = found.get(reader.challenge_id or 0, Contest(()))
            return self.results(contest, reader) + self._race(contest, reader)

        return {reader: page(reader) for reader in readers}

    def results(self, contest: Contest, reader: ChallengeReader) -> str:
        mine, ranks = contest.side_of(reader.player_id), contest.ranks()
        order = [*ranks, *(side for side in contest.sides if side not in ranks)]
        rows = tuple((side, ranks.get(side) if len(ranks) > 1 else None) for side in order)
        return self.parts.render("results", rows=rows if mine else (), mine=mine, code=reader.code)

    def _race(self, contest: Contest, reader: ChallengeReader) -> str:
        mine = contest.side_of(reader.player_id)
        if not mine:
            return self.parts.render("race")
        racing = (side for side in contest.sides if side.playing or not side.begun)
        playing = tuple((side.name, side.cleared) for side in racing if side != mine)
        target = contest.to_beat(reader.player_id)
        return self.parts.render("race", code=reader.code, target=target, playing=playing)
