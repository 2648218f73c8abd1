from django.db import models

from games.models.players import Player


class PuzzleResult(models.Model):
    """What a player made of a puzzle. Only `games.puzzles.results` writes one."""

    class Outcome(models.TextChoices):
        SKIPPED = "skipped"
        SOLVED = "solved"
        FLAWLESS = "flawless", "Solved with no undo and no hint"

    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzles", db_index=False)
    code = models.CharField(max_length=240, help_text="The puzzle's id.")
    outcome = models.CharField(max_length=8, choices=Outcome)
    at = models.DateTimeField(help_text="By the browser's clock, like a game's times.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "code"], name="result_per_puzzle")]

    def __str__(self) -> str:
        return f"Puzzle {self.code} of player {self.player_id}"


class ChamberResult(models.Model):
    """A player's best in a chamber of the journey. Only `games.journey.stars` writes one."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="chambers", db_index=False)
    chamber = models.CharField(max_length=8, help_text="Its tomb and its number, as in 3-7.")
    stars = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "chamber"], name="result_per_chamber")
        ]

    def __str__(self) -> str:
        return f"Chamber {self.chamber} of player {self.player_id}"
