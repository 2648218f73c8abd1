import sqlite3
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from kingtut.server import inspection, transfers
from kingtut.server.backups import folder, schedule


class Command(migrate.Command):
    """Django's, after a backup, unless it is the wrong database. `serve` runs this first."""

    stealth_options = ("transferring",)
    needs_backup = False

    def handle(self, *args: Any, transferring: bool = False, **options: Any) -> None:
        if problem := inspection.later_release(MigrationRecorder(connection).applied_migrations()):
            raise CommandError(
                f"Cannot use the database ({problem}). Upgrade, or restore an earlier backup."
            )
        if not transferring:
            transfers.check_site_left_behind()
        if connection.vendor != "sqlite":
            super().handle(*args, **options)
            return
        with folder.in_turn():  # So servers that start together also migrate in turn.
            self.needs_backup = "games_game" in connection.introspection.table_names()
            super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Migration | None = None, fake: bool = False
    ) -> None:
        """Django calls this before it changes anything, and only if there is something to do."""
        if self.needs_backup:
            self.needs_backup = False
            self._back_up()
        super().migration_progress_callback(action, migration, fake)

    def _back_up(self) -> None:
        try:
            file = schedule.before_migrating(timezone.now())
        except (CommandError, OSError, sqlite3.Error) as error:
            raise CommandError(f"Nothing was migrated, for lack of a backup: {error}") from None
        if self.verbosity:
            self.stdout.write(f"  The database as it was is at {file}")
