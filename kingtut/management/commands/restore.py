from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.utils import timezone

from games.players import journal
from kingtut.server.backups import copying, rotation


class Command(BaseCommand):
    help = "Replace the SQLite database with a backup, keeping the old one. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path, help="a file that `backup` wrote")

    def handle(self, *args: Any, backup: Path, **options: Any) -> None:
        kept = copying.restore(backup, timezone.now())
        journal.carry(backup.parent, settings.DATA_DIR)
        self.stdout.write(f"Restored {backup}.")
        if kept:
            self.stdout.write(f"The database that it replaced is at {kept}.")
            self.stdout.write(f"Rename it to keep it for over {rotation.GREATEST_AGE.days} days.")
