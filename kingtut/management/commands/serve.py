import logging
import os
import signal
import socket
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import uvicorn
from django.conf import settings
from django.core.cache import caches
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from uvicorn.supervisors import Multiprocess

from games.players import limits, restoring
from kingtut.server import assets, network, outages, supervisor
from kingtut.server.backups import schedule

logger = logging.getLogger(__name__)

MIGRATION_LOCK = 0x6B696E67  # "king"


class Command(BaseCommand):
    help = "Migrate the database, then serve pages, sockets and tasks, and keep backups."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 opens it to your network (%(default)s)"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (8000)")
        parser.add_argument(
            "--workers", type=int, default=1, help="web processes; two or more need REDIS_URL (1)"
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        _check_options(port, workers)
        with _port_errors_explained(host, port):
            listener = network.bind(host, port)
        # Uvicorn raises the signal again once it has stopped, which would skip our own clean-up.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        with listener, suppress(KeyboardInterrupt):
            _migrate()
            restoring.repeat_journal()
            _check_redis()
            assets.collect()
            network.allow_many_connections()
            with _port_errors_explained(host, port):
                listener.listen()
            self._announce(listener)
            schedule.start()
            with supervisor.task_worker():
                _serve(listener, host, workers)

    def _announce(self, listener: socket.socket) -> None:
        here, *others = network.addresses(listener)
        self.stdout.write(f"King Tut is at {self.style.SUCCESS(here)}")
        for address in others:
            self.stdout.write(f"On your network: {address}")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Ctrl-C stops it.")
        self.stdout.flush()


def _check_options(port: int, workers: int) -> None:
    if not 0 <= port <= 65535:
        raise CommandError("--port must be from 0 to 65535.")
    if workers < 1:
        raise CommandError("--workers must be 1 or more.")
    if workers > 1 and not settings.REDIS_URL:
        raise CommandError(
            f"--workers {workers} needs REDIS_URL: without Redis, "
            "processes cannot share live rankings or rate limits."
        )


@contextmanager
def _port_errors_explained(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", "not a host name")
        raise CommandError(
            f"Cannot listen on {host}:{port} ({reason}). Try another --port or --host."
        ) from None


def _migrate() -> None:
    try:
        if connection.vendor == "postgresql":
            # Servers that start together take turns. Closing the connection releases it.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        where = "DATABASE_URL" if os.getenv("DATABASE_URL") else connection.settings_dict["NAME"]
        raise CommandError(
            f"Cannot use the database at {where}: {outages.summary(error)}"
        ) from None
    finally:
        connection.close()


def _check_redis() -> None:
    """Only warns, since play goes on without Redis and a restart must not have to wait for it."""
    if settings.REDIS_URL:
        from redis import RedisError  # An extra, installed wherever REDIS_URL is accepted.

        try:
            caches["shared"].get("ping")
        except RedisError as error:
            logger.warning("Cannot use Redis at REDIS_URL: %s", outages.summary(error))


def _serve(listener: socket.socket, host: str, workers: int) -> None:
    config = uvicorn.Config(
        "kingtut.asgi:application",
        workers=workers,
        http="kingtut.server.protocol:LimitedProtocol",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=network.with_mapped(settings.TRUSTED_PROXIES),
        timeout_graceful_shutdown=supervisor.GRACE_SECONDS,
        timeout_worker_healthcheck=30,
        callback_notify=partial(supervisor.each_second, host, listener.getsockname()[0]),
        timeout_notify=1,
        ws_max_size=limits.MAX_SOCKET_MESSAGE_BYTES,
        # A compressor for each socket would cost more memory than all the rest of it.
        ws_per_message_deflate=False,
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
    else:
        uvicorn.Server(config).run(sockets=[listener])
