"""The search box and the filters of the admin's list of deals."""

import re
from contextlib import suppress
from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from games.analysis.admin.approval import APPROVABLE
from games.deals.decks import read_decks
from games.engine import RULE_SETS, NotationError
from games.models import Deal, Game

_NUMBERS = re.compile(r"#?([0-9]{1,10})(?:[-–]([0-9]{1,10}))?")
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}\b)")
_NAMED = {
    **{name: Q(rules=name) for name in RULE_SETS},
    **{name: Q(verdict=name) for name in Deal.Verdict.values},
    **{name: Q(level=name) for name in Deal.Level.values},
}


def matching(text: str) -> Q:
    """A deal's 52 cards; or numbers, ranges, names and words of a note, in any mix."""
    with suppress(NotationError):
        return Q(code=str(read_decks(text)[0]))
    numbers = []
    ranges = Q()
    others = Q()
    for word in _THOUSANDS.sub("", text.lower()).replace(",", " ").split():
        if not (match := _NUMBERS.fullmatch(word)):
            others &= _NAMED.get(word) or Q(note__icontains=word)
        elif match[2]:
            ranges |= Q(number__range=(int(match[1]), int(match[2])))
        else:
            numbers.append(int(match[1]))
    if numbers:
        ranges |= Q(number__in=numbers)
    return ranges & others


class PoolStatusFilter(admin.SimpleListFilter):
    title = "standing"
    parameter_name = "standing"
    groups = {
        "pool": ("In the pool", Q(shelf=Deal.Shelf.POOL, withdrawn=False)),
        "candidate": ("Ready to approve", APPROVABLE & Q(withdrawn=False)),
        "withdrawn": ("Withdrawn", Q(withdrawn=True)),
        "daily": ("Kept for dailies", Q(shelf=Deal.Shelf.DAILY, withdrawn=False)),
        "played": ("Played by someone", Q(Exists(Game.objects.filter(deal=OuterRef("pk"))))),
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, label) for name, (label, _) in self.groups.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Deal]) -> QuerySet[Deal]:
        chosen = self.value()
        if chosen not in self.groups:
            return queryset
        _, condition = self.groups[chosen]
        return queryset.filter(condition)
