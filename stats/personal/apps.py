from importlib import import_module

from django.apps import AppConfig


class PersonalConfig(AppConfig):
    name = "stats.personal"
    # Tables are named after the label.
    label = "personal"

    def ready(self) -> None:
        import_module("stats.personal.receivers")
