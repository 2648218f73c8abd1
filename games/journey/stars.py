"""A player's stars, as browsers and exports carry them. They only ever rise.

Nobody else sees them, so they are the player's word. `static/js/store/stars.js` merges alike.
"""

from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext as _

from games.journey import chambers
from games.models import ChamberResult, Player, locks
from games.puzzles.results import DamagedResultsError

MOST = 3

Record = dict[str, str | int]
"""`chamber` and `stars`."""


class StarsForm(forms.Form):
    chamber = forms.ChoiceField(choices=lambda: [(each, each) for each in chambers.shipped()])
    stars = forms.IntegerField(min_value=1, max_value=MOST)


def of(player: Player | None) -> dict[str, int]:
    """By the chamber's id."""
    return dict(player.chambers.values_list("chamber", "stars")) if player else {}


def records_of(player: Player | None) -> list[Record]:
    won = of(player)
    return [{"chamber": each, "stars": won[each]} for each in chambers.shipped() if each in won]


def read(records: object) -> dict[str, int]:
    """Raises `DamagedResultsError`."""
    limit = len(chambers.shipped())
    if not isinstance(records, list) or len(records) > limit:
        message = _("The journey must be a list of at most %(limit)d chambers")
        raise DamagedResultsError(message % {"limit": limit})
    found: dict[str, int] = {}
    for number, record in enumerate(records, start=1):
        fields = record if isinstance(record, dict) else {}
        form = StarsForm({name: str(value) for name, value in fields.items()})
        if not form.is_valid():
            message = _("Chamber %(number)d: The field %(field)s is missing or damaged")
            field = next(iter(form.errors))
            raise DamagedResultsError(message % {"number": number, "field": field})
        chamber = form.cleaned_data["chamber"]
        found[chamber] = max(form.cleaned_data["stars"], found.get(chamber, 0))
    return found


def merge(player: Player, won: Mapping[str, int]) -> int:
    """Each chamber keeps its best. Gives the number of stars gained."""
    if not won:
        return 0
    with locks.one_player(player.pk):
        had = of(player)
        better = {chamber: stars for chamber, stars in won.items() if stars > had.get(chamber, 0)}
        ChamberResult.objects.bulk_create(
            [ChamberResult(player=player, chamber=each, stars=better[each]) for each in better],
            update_conflicts=True,
            unique_fields=["player", "chamber"],
            update_fields=["stars"],
        )
    return sum(stars - had.get(chamber, 0) for chamber, stars in better.items())


def hand_over(kept: Player, gone: Player, **kwargs: object) -> None:
    merge(kept, of(gone))
