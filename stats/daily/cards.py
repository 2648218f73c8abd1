"""A daily as a page offers it: how the player stands, and what they can do next."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.deals.dailies import Kind, kind_of
from games.engine import Rules, Status
from games.models import Player
from games.table import wording
from stats.daily.counting import Prospect
from stats.daily.models import Daily, Entry
from stats.daily.rankings import Rankings, Standing
from stats.daily.results import Tries, tries_on


class Action(NamedTuple):
    words: str
    address: str


@dataclass(frozen=True)
class Card:
    daily: Daily
    tries: Tries
    prospect: Prospect
    """Of a try that is begun now."""
    standing: Standing | None

    @property
    def line(self) -> str:
        return line_of(self.daily.deal.rule_set)

    @property
    def state(self) -> str:
        return "won" if self.tries.won else "tried" if self.tries.every else "unplayed"

    @property
    def result(self) -> str:
        best = self.tries.best
        if not best:
            return ""
        if best.won:
            return wording.won_in(best.moves, best.helped)
        return wording.progress(self.daily.deal.rule_set, best.furthest)

    @property
    def shorter_win(self) -> int | None:
        """The moves in the shortest win, if the player's best win is longer."""
        best, par = self.tries.best, self.daily.deal.par
        return par if best and best.won and par and best.moves > par else None

    @property
    def awaits_a_win(self) -> bool:
        """A win that was begun early leaves the streak still to be kept."""
        would_count = self.prospect in (Prospect.RANKED, Prospect.STREAK_ONLY)
        return not (self.tries.won_in_time if would_count else self.tries.won)

    @property
    def awaits_a_place(self) -> bool:
        best = self.tries.best
        return bool(best and best.imported and self.prospect is Prospect.RANKED)

    @property
    def action(self) -> Action | None:
        """There is none for a win that cannot be bettered."""
        address, latest = self.daily.get_absolute_url(), self.tries.latest
        if not latest:
            return Action(pgettext("play a game", "Play"), address)
        if latest.is_under_way:
            return Action(_("Carry on"), address)
        if not (self.awaits_a_win or self.awaits_a_place or self.shorter_win):
            return None
        # The address alone would open the dead end.
        afresh = f"{address}?game=new" if latest.status == Status.STUCK else address
        return Action(_("Restart"), afresh)


def line_of(rules: Rules) -> str:
    """What a card says of its game until it is played. Its heading has given the game's name."""
    if kind_of(rules) is Kind.PYRAMID:
        return _("The rules of Microsoft Solitaire Collection.")
    return wording.daily_line(rules)


def cards_of(dailies: list[Daily], player: Player | None, today: date, now: datetime) -> list[Card]:
    """For dailies of one date."""
    if not dailies:
        return []
    day = dailies[0].date
    on_the_day = tries_on(player, day)
    entries = {each.daily_id: each for each in Entry.objects.filter(player=player, daily__date=day)}

    def card(daily: Daily) -> Card:
        tries, entry = on_the_day[Kind(daily.kind)], entries.get(daily.pk)
        standing = Rankings(daily).standing(entry.sort_key, entry.visibility) if entry else None
        return Card(daily, tries, tries.prospect(today, now), standing)

    return [card(daily) for daily in dailies]
