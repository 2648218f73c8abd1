from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


def ranked(items: Iterable[T], key: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Lowest first, each with its rank. Ties share one, and keep their order."""
    ordered = sorted(items, key=key)
    keys = [key(item) for item in ordered]
    return [(keys.index(each) + 1, item) for each, item in zip(keys, ordered, strict=True)]
