from contextlib import ExitStack
from typing import Any

from django.contrib.staticfiles.management.commands import runserver

from kingtut.server import supervisor


class Command(runserver.Command):
    help = "Start Django's development server, with a task worker beside it."

    def run(self, **options: Any) -> None:
        with ExitStack() as self._on_exit:
            super().run(**options)

    def on_bind(self, server_port: int) -> None:
        """Only the process that serves gets here, so each reload brings a worker with new code."""
        super().on_bind(server_port)
        self._on_exit.enter_context(supervisor.task_worker())
