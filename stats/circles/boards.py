"""A circle's board for a day and its table for the week, from two queries for any circles."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from games.deals.dailies import Kind, rules_on
from games.engine import Rules
from games.models import Player
from stats.circles.models import Circle, Member, named
from stats.circles.ranking import ranked
from stats.daily.dates import DAY
from stats.daily.models import Entry

WEEK = 7 * DAY


class Result(NamedTuple):
    day: date
    kind: Kind
    par: int | None
    won: bool
    helped: bool
    moves: int
    cleared: int

    @property
    def rules(self) -> Rules:
        return rules_on(self.day, self.kind)


class Total(NamedTuple):
    wins: int
    with_help: int
    over_par: int

    @property
    def order(self) -> tuple[int, int, int]:
        """A daily's own: wins, then no help, then fewest moves."""
        return -self.wins, self.with_help, self.over_par


class DayRow(NamedTuple):
    player_id: int
    name: str
    rank: int | None
    """None until they have played."""
    results: tuple[Result | None, ...]
    """One for each kind of daily."""

    @property
    def has_won_all(self) -> bool:
        return all(result and result.won for result in self.results)


class WeekRow(NamedTuple):
    player_id: int
    name: str
    rank: int
    total: Total


class Boards(NamedTuple):
    code: str
    """The circle's, so that an open page can follow a change of link."""
    today: tuple[DayRow, ...]
    """Every member, whether or not they have played."""
    week: tuple[WeekRow, ...]
    """Those who have won since Monday."""
    last_winners: tuple[str, ...]

    def row_of(self, player_id: int | None) -> DayRow | None:
        """None for someone who is no member."""
        return next((row for row in self.today if row.player_id == player_id), None)


Results = Mapping[int, Sequence[Result]]
"""By player."""


def boards_of(circle_ids: Collection[int], day: date) -> dict[int, Boards]:
    """Being off the public board, by choice or not, makes no difference here."""
    members = Member.objects.filter(circle__in=circle_ids)
    monday = day - day.weekday() * DAY
    entries = Entry.objects.filter(
        player__in=members.values("player"), daily__date__range=(monday - WEEK, monday + 6 * DAY)
    )
    results = defaultdict(list)
    fields = ("daily__date", "daily__kind", "daily__deal__par", *Result._fields[3:])
    for player_id, *figures in entries.values_list("player", *fields):
        results[player_id].append(Result(*figures))
    circles = defaultdict(list)
    for member in named(members.select_related("circle", "player__profile")):
        circles[member.circle_id].append(member)
    return {
        pk: Boards(
            each[0].circle.code,
            _day_rows(each, results, day),
            _week_rows(each, results, monday),
            _winners(each, results, monday - WEEK),
        )
        for pk, each in circles.items()
    }


class Listed(NamedTuple):
    circle: Circle
    people: int
    rank: int | None
    """The player's own, on the day."""


def circles_of(player: Player | None, day: date) -> list[Listed]:
    members = Member.objects.filter(player=player).select_related("circle").order_by("circle__name")
    found = boards_of([member.circle_id for member in members], day)
    return [
        Listed(member.circle, len(boards.today), mine.rank)
        for member in members
        if (boards := found.get(member.circle_id)) and (mine := boards.row_of(member.player_id))
    ]


def _day_rows(members: Sequence[Member], results: Results, day: date) -> tuple[DayRow, ...]:
    by_kind = {
        member: {each.kind: each for each in results[member.player_id] if each.day == day}
        for member in members
    }
    ranks = ranked({member: _day_order(own.values()) for member, own in by_kind.items() if own})
    return tuple(
        DayRow(
            member.player_id, member.name, ranks.get(member), tuple(map(by_kind[member].get, Kind))
        )
        for member in (*ranks, *(member for member in members if member not in ranks))
    )


def _day_order(results: Collection[Result]) -> tuple[float, ...]:
    """As the week's, and then by how far the unwon ones got."""
    return *_total(results).order, -sum(
        each.cleared / each.rules.goal_size for each in results if not each.won
    )


def _week_rows(members: Iterable[Member], results: Results, monday: date) -> tuple[WeekRow, ...]:
    totals = {
        member: _total(
            each for each in results[member.player_id] if monday <= each.day < monday + WEEK
        )
        for member in members
    }
    ranks = ranked({member: total.order for member, total in totals.items() if total.wins})
    return tuple(
        WeekRow(member.player_id, member.name, rank, totals[member])
        for member, rank in ranks.items()
    )


def _winners(members: Sequence[Member], results: Results, monday: date) -> tuple[str, ...]:
    """A newcomer cannot take a week that is over, unless the circle is newer than that too."""
    present = [member for member in members if member.joined_at.date() < monday + WEEK]
    rows = _week_rows(present or members, results, monday)
    return tuple(row.name for row in rows if row.rank == 1)


def _total(results: Iterable[Result]) -> Total:
    wins = [each for each in results if each.won]
    over_par = sum(win.moves - win.par for win in wins if win.par)
    return Total(len(wins), sum(win.helped for win in wins), over_par)
