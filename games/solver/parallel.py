"""Spreading searches over several cores."""

from __future__ import annotations

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCHES_AHEAD = 8
"""For each process: enough that one slow batch leaves no core idle."""


def in_order(
    function: Callable[[Item], Result], items: Iterable[Item], *, jobs: int, batch: int = 1
) -> Iterator[Result]:
    """`map` over `jobs` processes. It reads only a little ahead, so `items` may be endless."""
    if jobs == 1:
        yield from map(function, items)
        return
    remaining = iter(items)
    pending: deque[Future[list[Result]]] = deque()
    # Forking is unsafe beside a progress bar's thread. Ctrl-C is for the parent to act on.
    pool = ProcessPoolExecutor(
        max_workers=jobs,
        mp_context=get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    try:
        while some := list(islice(remaining, batch)):
            pending.append(pool.submit(_apply, function, some))
            if len(pending) >= jobs * _BATCHES_AHEAD:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _apply(function: Callable[[Item], Result], items: list[Item]) -> list[Result]:
    return [function(item) for item in items]
