"""Apart from the last migration, as PostgreSQL cannot alter a table that has just been updated."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_recount_stored_games"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="moved_on",
            field=models.BooleanField(
                default=False, help_text="It was given up, and has not been played since."
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="ended_on",
            field=models.DateField(help_text="The player's own date at the last move."),
        ),
        migrations.AlterField(
            model_name="game",
            name="ended_at",
            field=models.DateTimeField(help_text="The time of the last move, undo or redo."),
        ),
        migrations.AlterField(
            model_name="game",
            name="hinted",
            field=models.BooleanField(help_text="A move follows a hint in the log."),
        ),
    ]
