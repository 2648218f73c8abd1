"""The `kingtut` command: Django's own, with this project's settings and short errors."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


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
