"""The `kingtut` command: Django's own, with this project's settings and short errors."""

import os
import sqlite3
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, ProgrammingError

from kingtut import __version__, environment
from kingtut.server import privacy


def main() -> None:
    try:
        _run()
        # Left until Python exits, a failure to write the last lines could not be caught.
        sys.stdout.flush()
    except (ImproperlyConfigured, DatabaseError, sqlite3.Error, OSError) as error:
        if "--traceback" in sys.argv:
            raise
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(f"kingtut: {_one_line(error)}")


def _run() -> None:
    if sys.argv[1:2] == ["version"] or "--version" in sys.argv:
        print(__version__)
        return
    privacy.protect_new_files()
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kingtut.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("KINGTUT_DEBUG", "true")
    # Left to itself, Django hides a bad setting behind "Unknown command".
    database = import_module(module).DATABASES["default"]
    # The solver alone needs no database.
    if database["ENGINE"].endswith("sqlite3") and sys.argv[1:2] != ["solve"]:
        environment.refuse_if_moved(Path(database["NAME"]))
    execute_from_command_line()


def _one_line(error: Exception) -> str:
    reason = str(error).partition("\n")[0]
    if isinstance(error, ImproperlyConfigured):
        return str(error)
    if isinstance(error, OSError):
        where = f" ({error.filename})" if error.filename else ""
        return f"{error.strerror or reason}{where}."
    outdated = isinstance(error, ProgrammingError) or reason.startswith("no such ")
    hint = " If it is new, or King Tut was upgraded, run: kingtut migrate" if outdated else ""
    return f"Cannot use the database ({reason}).{hint}"
