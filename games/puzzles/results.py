"""A player's results on puzzles, as browsers and exports carry them.

Nobody else sees them, so they are the player's word. `static/js/store/puzzles.js` merges alike.
"""

from collections.abc import Collection
from datetime import UTC, datetime

from django import forms
from django.db.models import Count, Q
from django.utils.translation import gettext as _

from games.models import Player, PuzzleResult, locks
from games.players import limits
from games.puzzles import codes, ladders
from games.saving.submissions import EARLIEST, clamped

Record = dict[str, str]
"""`id`, `outcome` and `at`."""


class DamagedResultsError(ValueError):
    """The message names the result and the cause."""


class ResultForm(forms.Form):
    id = forms.RegexField(rf"\A{codes.SHAPE.pattern}\Z")
    outcome = forms.ChoiceField(choices=PuzzleResult.Outcome.choices)
    at = forms.DateTimeField(input_formats=[])


def records_of(player: Player | None) -> list[Record]:
    rows = player.puzzles.order_by("at", "code") if player else []
    return [{"id": row.code, "outcome": row.outcome, "at": row.at.isoformat()} for row in rows]


def counts(player: Player | None) -> dict[str, int]:
    """How many puzzles are `solved`, and how many of those were `flawless`."""
    if not player:
        return {"solved": 0, "flawless": 0}
    return player.puzzles.aggregate(
        solved=Count("pk", filter=~Q(outcome=PuzzleResult.Outcome.SKIPPED)),
        flawless=Count("pk", filter=Q(outcome=PuzzleResult.Outcome.FLAWLESS)),
    )


def read(records: object, now: datetime) -> list[PuzzleResult]:
    """Raises `DamagedResultsError`."""
    if not isinstance(records, list) or len(records) > limits.MAX_PUZZLE_RESULTS:
        message = _("The puzzles must be a list of at most %(limit)d")
        raise DamagedResultsError(message % {"limit": limits.MAX_PUZZLE_RESULTS})
    return [_read_one(number, record, now) for number, record in enumerate(records, start=1)]


def _read_one(number: int, record: object, now: datetime) -> PuzzleResult:
    fields = record if isinstance(record, dict) else {}
    form = ResultForm({name: str(value) for name, value in fields.items()})
    if not form.is_valid():
        message = _("Puzzle %(number)d: The field %(field)s is missing or damaged")
        raise DamagedResultsError(message % {"number": number, "field": next(iter(form.errors))})
    sent = form.cleaned_data
    at = clamped(sent["at"], EARLIEST, now).astimezone(UTC)
    return PuzzleResult(code=sent["id"], outcome=sent["outcome"], at=at)


def merge(player: Player, results: Collection[PuzzleResult]) -> int:
    """The first solving of a puzzle stands, whichever arrives first. Gives the number changed."""
    if not results:
        return 0
    with locks.one_player(player.pk):
        known = {row.code: row for row in player.puzzles.all()}
        news = {}
        for result in sorted(results, key=_precedence, reverse=True):
            if result.code not in known or _precedence(result) < _precedence(known[result.code]):
                news[result.code] = result
        PuzzleResult.objects.bulk_create(
            [
                PuzzleResult(player=player, code=code, outcome=result.outcome, at=result.at)
                for code, result in news.items()
            ],
            update_conflicts=True,
            unique_fields=["player", "code"],
            update_fields=["outcome", "at"],
        )
        _forget_oldest(player, len(known | news) - limits.MAX_PUZZLE_RESULTS)
    return len(news)


def _precedence(result: PuzzleResult) -> tuple[bool, datetime]:
    return result.outcome == PuzzleResult.Outcome.SKIPPED, result.at


def _forget_oldest(player: Player, count: int) -> None:
    """A ladder's results stay, so that its puzzles never come twice."""
    if count > 0:
        rows = player.puzzles.order_by("at", "code").values_list("pk", "code")
        own = [pk for pk, code in rows if code not in ladders.rungs()]
        player.puzzles.filter(pk__in=own[:count]).delete()


def hand_over(kept: Player, gone: Player, **kwargs: object) -> None:
    merge(kept, list(gone.puzzles.all()))
