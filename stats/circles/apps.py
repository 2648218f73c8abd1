from importlib import import_module

from django.apps import AppConfig


class CirclesConfig(AppConfig):
    name = "stats.circles"
    verbose_name = "Circles"

    def ready(self) -> None:
        import_module("stats.circles.receivers")
