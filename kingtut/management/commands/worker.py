import logging
import os
import sys
import threading
import time
from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.core.management import BaseCommand, call_command
from django.db import InterfaceError, OperationalError, connection

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.25
RETRY_SECONDS = 2
NICENESS = 10


class Command(BaseCommand):
    help = "Run queued searches and surveys. `serve` starts one worker; this adds another."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--supervised", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, supervised: bool, **options: Any) -> None:
        if supervised:
            threading.Thread(target=_exit_with_parent, daemon=True).start()
        if sys.platform != "win32":
            # Players' moves come before searches.
            os.nice(NICENESS)
        while True:
            try:
                call_command(
                    "db_worker",
                    "--queue-name=*",
                    "--no-reload",
                    "--no-startup-delay",
                    interval=POLL_SECONDS,
                    verbosity=0,
                )
                return
            except (InterfaceError, OperationalError) as error:
                logger.warning("The task worker is waiting for the database: %s", error)
                connection.close()
                time.sleep(RETRY_SECONDS)


def _exit_with_parent() -> None:
    """Standard input is a pipe from the server, which closes however the server dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)
