import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from kingtut.server.backups import copying, failures, folder
from kingtut.server.backups.folder import Kind


class Command(BaseCommand):
    help = "Copy the SQLite database, even while the server runs, and print where the copy is."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "target", nargs="?", help="a new file, or a folder (backups/ in the data)"
        )

    def handle(self, *args: Any, target: str | Path | None, **options: Any) -> None:
        # Nobody reads what cron prints, so the admin's home tells of a failure.
        with failures.noted(Kind.MANUAL), folder.in_turn():
            file = _file_at(target or folder.ensure())
            copying.save(file)
        self.stdout.write(str(file))


def _file_at(target: str | Path) -> Path:
    path = Path(target)
    if str(target).endswith(("/", os.sep)) and not path.is_dir():
        raise CommandError(f"There is no folder {path}.")
    return path / folder.name_for(Kind.MANUAL, timezone.now()) if path.is_dir() else path
