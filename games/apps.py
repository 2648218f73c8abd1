from typing import Any

from django.apps import AppConfig
from django.db import connections
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate

from games.signals import players_merged


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.journey import stars
        from games.puzzles import results

        post_migrate.connect(_shelve_catalogue, sender=self)
        players_merged.connect(results.hand_over)
        players_merged.connect(stars.hand_over)


def _shelve_catalogue(using: str, **kwargs: Any) -> None:
    from games.deals.pool import load_catalogue

    # After `migrate games zero`, or any step short of the last, the table is not today's model.
    executor = MigrationExecutor(connections[using])
    if not executor.migration_plan(executor.loader.graph.leaf_nodes("games")):
        load_catalogue(using)
