"""Storing findings on the deals' rows. What is known of a deal only ever grows."""

from collections.abc import Sequence

from django.db import transaction

from games.analysis.findings import Finding
from games.models import Deal

_FINDING_FIELDS = ["verdict", "effort", "par", "level", "careless", "solution"]


def is_settled(deal: Deal) -> bool:
    """Whether another search at the usual budget has nothing to add."""
    if deal.verdict == Deal.Verdict.WINNABLE:
        length = len(deal.solution.split())
        return deal.par == length if deal.rule_set.has_par else length > 0
    return deal.verdict != Deal.Verdict.UNSOLVED


@transaction.atomic
def store_findings(findings: Sequence[Finding]) -> None:
    """Store findings of one rule set, leaving shelves, withdrawals and notes as they are."""
    by_code = {finding.code: finding for finding in findings}
    Deal.objects.bulk_create(
        (Deal(**finding._asdict()) for finding in findings), ignore_conflicts=True
    )
    rows = Deal.objects.filter(rules=findings[0].rules, code__in=by_code)
    changed = []
    for row in rows.select_for_update().order_by("pk"):
        before = _stored_values(row)
        _merge(row, by_code[row.code])
        if _stored_values(row) != before:
            changed.append(row)
    # As an upsert this holds the write lock for a fraction of the time that `bulk_update` does.
    Deal.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["id"], update_fields=_FINDING_FIELDS
    )


def _stored_values(row: Deal) -> list[object]:
    return [getattr(row, field) for field in _FINDING_FIELDS]


def _merge(row: Deal, finding: Finding) -> None:
    """Add a finding to a row, unless the row already says more."""
    if finding.verdict == Deal.Verdict.UNKNOWN:
        if row.verdict in (Deal.Verdict.UNSOLVED, Deal.Verdict.UNKNOWN):
            row.verdict = finding.verdict
            row.effort = max(finding.effort, row.effort or 0)
    elif finding.par or not row.solution:
        row.verdict = finding.verdict
        row.effort = finding.effort
        row.solution = finding.solution
        row.par = finding.par or row.par
        # Players have been promised a shelved deal's level.
        if not (row.shelf and row.level):
            row.level = finding.level
            row.careless = finding.careless
