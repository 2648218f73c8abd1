from django.apps import AppConfig


class PersonalConfig(AppConfig):
    name = "stats.personal"

    def ready(self) -> None:
        from games.signals import game_saved, players_merged
        from stats.personal import ledgers

        game_saved.connect(ledgers.on_game_saved)
        players_merged.connect(ledgers.on_players_merged)
