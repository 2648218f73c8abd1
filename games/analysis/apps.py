from django.apps import AppConfig

from games.signals import game_saved


class ReviewConfig(AppConfig):
    name = "games.review"
    label = "review"

    def ready(self) -> None:
        from games.review.searches import notice_game

        game_saved.connect(notice_game)
