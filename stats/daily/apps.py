from importlib import import_module

from django.apps import AppConfig


class StatsConfig(AppConfig):
    name = "stats"
    verbose_name = "Daily deal"

    def ready(self) -> None:
        import_module("stats.daily.receivers")
