import signal
import sys
from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection

from kingtut import assets
from kingtut.supervisor import task_worker


class Command(BaseCommand):
    help = "Migrate the database, then serve pages, sockets and tasks."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        connection.close()
        assets.collect()
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        self.stdout.write(f"King Tut is at http://{host}:{port}/")
        self.stdout.flush()
        with task_worker():
            uvicorn.run(
                "kingtut.asgi:application",
                host=host,
                port=port,
                workers=workers,
                lifespan="off",
                log_config=None,
                access_log=False,
                timeout_graceful_shutdown=5,
                forwarded_allow_ips=settings.TRUSTED_PROXIES,
            )
