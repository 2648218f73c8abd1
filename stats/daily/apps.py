from importlib import import_module

from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "stats.daily"
    # Tables, staff permissions and the admin's addresses are all named after the label.
    label = "stats"
    verbose_name = "Daily deal"

    def ready(self) -> None:
        import_module("stats.daily.receivers")
