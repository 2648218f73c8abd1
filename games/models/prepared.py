"""The few queries that every move makes, as plain SQL.

Building a query costs the ORM several times what running it costs the database, and came to half
of a move. Columns and conversions still come from the models' own fields.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

M = TypeVar("M", bound=Model)


@cache
def columns(model: type[Model]) -> str:
    """For a SELECT whose row `build` will read."""
    table = model._meta.db_table
    return ", ".join(f'{table}."{field.column}"' for field in model._meta.concrete_fields)


def first_row(sql: str, *values: object) -> tuple[Any, ...] | None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, values)  # type: ignore[arg-type]
        row: tuple[Any, ...] | None = cursor.fetchone()
    return row


def build(model: type[M], row: Sequence[Any]) -> M:
    connection, values = connections[DEFAULT_DB_ALIAS], list(row)
    for at, column, convert in _converters(model):
        values[at] = convert(values[at], column, connection)
    return model.from_db(DEFAULT_DB_ALIAS, [], values)


def swap(row: Model, expected: Sequence[str], changes: Mapping[str, Any]) -> bool:
    """Write `changes` to a row and to its instance, unless an `expected` field has changed."""
    connection = connections[DEFAULT_DB_ALIAS]
    fields = {field.name: field for field in row._meta.concrete_fields}
    guards = {name: getattr(row, name) for name in ("id", *expected)}
    setting = ", ".join(f'"{fields[name].column}" = %s' for name in changes)
    where = " AND ".join(f'"{fields[name].column}" = %s' for name in guards)
    pairs = (*changes.items(), *guards.items())
    values = [fields[name].get_db_prep_save(value, connection) for name, value in pairs]
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {row._meta.db_table} SET {setting} WHERE {where}", values)
        if not cursor.rowcount:
            return False
    for name, value in changes.items():
        setattr(row, name, value)
    return True


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    operations = connections[DEFAULT_DB_ALIAS].ops
    selected = [field.cached_col for field in model._meta.concrete_fields]
    return [
        (at, column, convert)
        for at, column in enumerate(selected)
        for convert in operations.get_db_converters(column)
    ]
