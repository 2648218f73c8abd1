"""Keeping findings on the deals' rows. What is known of a deal only ever grows."""

from collections.abc import Sequence

from django.db import transaction

from games.analysis.findings import Finding
from games.models import Deal

_FOUND = ["verdict", "effort", "par", "level", "careless", "solution"]


def is_settled(deal: Deal) -> bool:
    """Whether another search at the usual budget has nothing to add."""
    if deal.verdict == Deal.Verdict.WINNABLE:
        return deal.par == len(deal.solution.split())
    return deal.verdict != Deal.Verdict.UNSOLVED


@transaction.atomic
def record(findings: Sequence[Finding]) -> None:
    """Store findings of one rule set, leaving shelves, withdrawals and notes as they are."""
    by_code = {finding.code: finding for finding in findings}
    Deal.objects.bulk_create(
        (Deal(**finding._asdict()) for finding in findings), ignore_conflicts=True
    )
    rows = Deal.objects.filter(rules=findings[0].rules, code__in=by_code)
    changed = [
        row for row in rows.select_for_update().order_by("pk") if _learn(row, by_code[row.code])
    ]
    # As an upsert this holds the write lock for a fraction of the time that `bulk_update` does.
    Deal.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["id"], update_fields=_FOUND
    )


def _learn(row: Deal, finding: Finding) -> bool:
    """Add a finding to a row. Returns whether that changed it."""
    before = [getattr(row, field) for field in _FOUND]
    if finding.verdict == Deal.Verdict.UNKNOWN:
        if row.verdict in (Deal.Verdict.UNSOLVED, Deal.Verdict.UNKNOWN):
            row.verdict, row.effort = finding.verdict, max(finding.effort, row.effort or 0)
    elif finding.par or not row.solution:
        row.verdict, row.effort, row.solution = finding.verdict, finding.effort, finding.solution
        row.par = finding.par or row.par
        # Players have been promised a shelved deal's level.
        if not (row.shelf and row.level):
            row.level, row.careless = finding.level, finding.careless
    return before != [getattr(row, field) for field in _FOUND]
