from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")


def ranked(orders: Mapping[T, Any]) -> dict[T, int]:
    """Each key's rank by its value, lowest first. Ties share one, and keep their order."""
    values = sorted(orders.values())
    return {key: values.index(orders[key]) + 1 for key in sorted(orders, key=orders.__getitem__)}
