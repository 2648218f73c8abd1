"""A game's score, a deal's grade, and results on puzzles. Grades come with the catalogue."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_find_furthest"),
    ]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="grade",
            field=models.PositiveSmallIntegerField(
                blank=True, help_text="From 1 to 10, for a deal of the pool.", null=True
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="score",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.CreateModel(
            name="PuzzleResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(help_text="The puzzle's id.", max_length=240)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("skipped", "Skipped"),
                            ("solved", "Solved"),
                            ("flawless", "Solved with no undo and no hint"),
                        ],
                        max_length=8,
                    ),
                ),
                (
                    "at",
                    models.DateTimeField(help_text="By the browser's clock, like a game's times."),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="puzzles",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "code"), name="result_per_puzzle")
                ],
            },
        ),
    ]
