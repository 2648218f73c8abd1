from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from kingtut.server import transfers


class Command(BaseCommand):
    help = "Copy a SQLite site into the empty database at DATABASE_URL. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "source", nargs="?", type=Path, help="a SQLite database (the data folder's)"
        )

    def handle(self, *args: Any, source: Path | None, **options: Any) -> None:
        source = source or transfers.default_source()
        rows = transfers.transfer(source)
        self.stdout.write(f"Copied {rows:,} rows from {source}, which is unchanged.")
        self.stdout.write(
            "Now set DATABASE_URL for the service and every timer: a command without it will be "
            "refused. Once pg_dump backs the site up, delete that file and the old backups."
        )
