"""The `kingtut` command: Django's own, with this project's settings and short errors."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError, ProgrammingError


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kingtut.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("KINGTUT_DEBUG", "true")
    try:
        # Left to itself, Django hides a bad setting behind "Unknown command".
        import_module(module)
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"kingtut: {error}")
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in sys.argv:
            raise
        reason = str(error).partition("\n")[0]
        sys.exit(f"kingtut: Cannot use the database ({reason}). If it is new, run: kingtut migrate")
