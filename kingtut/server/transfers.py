"""Moves a site from a SQLite file into the database that DATABASE_URL names.

`dumpdata` and `loaddata` would cut every time to the millisecond, and rankings are ordered by time.
"""

import sqlite3
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, cast

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.models import Model
from django.db.utils import ConnectionHandler

from kingtut import durability, environment
from kingtut.server import inspection, occupancy

Row = tuple[Any, ...]

SOURCE = "source"
BATCH = 500
_PEOPLE = ("games_player", "auth_user")
"""A database with no row in these tables holds nothing that `migrate` would not make again."""


def default_source() -> Path:
    return Path(settings.DATA_DIR, "kingtut.sqlite3")


def check_site_left_behind() -> None:
    """For when DATABASE_URL names another database than the data folder's own."""
    source = default_source()
    if _is_target(source):
        return
    holds_a_site = source.exists() and _in_use(source)
    if holds_a_site and not _target_in_use():
        raise CommandError(
            f"The database at DATABASE_URL is empty, and {source} holds a site. Run "
            "`kingtut transfer` to bring it over, or move that file away to start afresh."
        )
    if connection.vendor != "sqlite":
        # Otherwise a command without DATABASE_URL would use an old site, or begin an empty one.
        _mark_as_moved(source)
    elif holds_a_site:
        # It may be a backup that is being tried out, whose own backups would push out the site's.
        raise CommandError(
            f"Both {source} and the database at DATABASE_URL hold a site. To try out a copy, "
            "give it a KINGTUT_DATA_DIR of its own. If the site has moved, move that file away."
        )


def transfer(source: Path) -> int:
    """Copy every row or none, and return how many. The file is only read, and marked as moved."""
    if _is_target(source):
        raise CommandError("Set DATABASE_URL to the database that the site should move to.")
    if problem := _problem_with(source):
        raise CommandError(f"Cannot transfer {source} ({problem}). Nothing was changed.")
    if _target_in_use():
        raise CommandError(
            "The database at DATABASE_URL has players or admins of its own. Name an empty one."
        )
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    with occupancy.alone_with(source), _connected_to(source):
        call_command("migrate", interactive=False, verbosity=0, transferring=True)
        with transaction.atomic(), connection.cursor() as cursor:
            # `migrate` has added the catalogue and the permissions, under ids of its own.
            call_command("flush", interactive=False, verbosity=0, inhibit_post_migrate=True)
            rows = sum(map(_copy_table, models))
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
        # Even if the source was a backup, a command without DATABASE_URL must not go astray.
        for file in (source, default_source()):
            if not _is_target(file):
                _mark_as_moved(file)
    return rows


def _mark_as_moved(file: Path) -> None:
    mark = environment.moved_mark(file)
    mark.touch()
    durability.sync(mark.parent)


def _problem_with(source: Path) -> str | None:
    if problem := inspection.damage(source):
        return problem
    applied = inspection.migrations_in(source)
    return inspection.later_release(applied) or inspection.earlier_release(applied)


def _is_target(file: Path) -> bool:
    return str(file.resolve()) == str(connection.settings_dict["NAME"])


def _target_in_use() -> bool:
    tables = set(connection.introspection.table_names()).intersection(_PEOPLE)
    with connection.cursor() as cursor:
        return any(cursor.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchone() for name in tables)


def _in_use(file: Path) -> bool:
    try:
        return inspection.has_rows(file, *_PEOPLE)
    except sqlite3.Error:
        return True  # What cannot be read may be somebody's site.


@contextmanager
def _connected_to(file: Path) -> Iterator[None]:
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": inspection.read_only_uri(file)}
    connections[SOURCE] = ConnectionHandler({"default": {}, SOURCE: config})[SOURCE]
    with closing(connections[SOURCE]):
        yield


def _copy_table(model: type[Model]) -> int:
    fields = [field for field in model._meta.local_fields if not field.generated]
    table = model._meta.db_table
    rows = model._base_manager.using(SOURCE).order_by("pk")
    stored = rows.values_list(*(field.attname for field in fields))
    try:
        with closing(cast(Generator[Row, None, None], stored.iterator())) as remaining:
            while batch := list(islice(remaining, BATCH)):
                _insert(table, fields, batch)
    except DatabaseError as error:
        reason = str(error).partition("\n")[0]
        raise CommandError(f"Cannot transfer {table} ({reason}). No rows were copied.") from None
    return rows.count()


def _insert(table: str, fields: Sequence[Any], rows: list[Row]) -> None:
    """In plain SQL, since `bulk_create` would stamp an `auto_now` field with the present."""
    quote = connection.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    places = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
    with connection.cursor() as cursor:
        values = [
            field.get_db_prep_save(value, cursor.db)
            for row in rows
            for field, value in zip(fields, row, strict=True)
        ]
        cursor.execute(f"INSERT INTO {quote(table)} ({columns}) VALUES {places}", values)
