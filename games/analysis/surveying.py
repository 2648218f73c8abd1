"""Working through a survey, a chunk at a time.

Each chunk is stored and counted in one transaction, so a kill loses no deal and doubles none.
"""

import time
from collections.abc import Iterator
from functools import partial
from itertools import islice

from games.analysis.findings import Finding, examine
from games.analysis.models import Survey
from games.engine import Deal
from games.solver.parallel import in_order

CHUNK_SECONDS = 1.0
"""Short, since a request from /solver/ waits for the chunk in hand."""
CHUNK_DEALS = 200
"""Few, since moves wait on SQLite while a chunk is written."""


def chunks(survey: Survey, jobs: int = 1) -> Iterator[list[Finding]]:
    """The findings that a survey still lacks, in order. Each chunk is searched when asked for."""
    search = partial(examine, survey.rule_set, par=survey.par)
    deals = map(Deal.numbered, survey.remaining)
    findings = in_order(search, deals, jobs=jobs, batch=10)
    while chunk := _next_chunk(findings):
        yield chunk


def _next_chunk(findings: Iterator[Finding]) -> list[Finding]:
    chunk = []
    deadline = time.monotonic() + CHUNK_SECONDS
    for finding in islice(findings, CHUNK_DEALS):
        chunk.append(finding)
        if time.monotonic() >= deadline:
            break
    return chunk
