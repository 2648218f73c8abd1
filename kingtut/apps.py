from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.core import checks
from django.db.backends.signals import connection_created
from django.utils.autoreload import BaseReloader, autoreload_started

from kingtut.checks import check_limits, check_variables
from kingtut.server import checkpoints, occupancy, privacy


class KingTutConfig(AppConfig):
    name = "kingtut"

    def ready(self) -> None:
        checks.register(check_limits)
        checks.register(check_variables)
        privacy.protect_existing_files()
        connection_created.connect(occupancy.on_connect)
        connection_created.connect(checkpoints.on_connect)
        autoreload_started.connect(_watch_more_files)


def _watch_more_files(sender: BaseReloader, **kwargs: Any) -> None:
    # A restart renews the static prefix. Without it the service worker would keep old files.
    sender.watch_dir(settings.BASE_DIR / "static", "**/*.*")
    # Only the task worker imports the search itself.
    sender.watch_dir(settings.PACKAGE_DIR.with_name("games") / "solver", "**/*.py")
