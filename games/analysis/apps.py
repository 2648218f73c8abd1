from django.apps import AppConfig

from games.signals import game_saved


class AnalysisConfig(AppConfig):
    name = "games.analysis"
    # Tables, staff permissions and the admin's addresses are all named after the label.
    label = "review"

    def ready(self) -> None:
        from games.analysis.queue.searches import search_played_deal

        game_saved.connect(search_played_deal)
