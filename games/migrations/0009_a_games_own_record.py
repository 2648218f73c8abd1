from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_find_scores"),
        # It reads `hinted` and the table of help, which go from here on.
        ("stats", "0005_best_results"),
    ]

    operations = [
        migrations.RenameField(model_name="game", old_name="hinted", new_name="helped"),
        migrations.AlterField(
            model_name="game",
            name="helped",
            field=models.BooleanField(help_text="A move came after help."),
        ),
        migrations.AlterField(
            model_name="game",
            name="given_up_at",
            field=models.DateTimeField(
                blank=True, help_text="When it was first given up.", null=True
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="helped_at",
            field=models.DateTimeField(
                blank=True,
                help_text="When help was had on its deal, if this game tells of it.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="beside",
            field=models.BooleanField(
                default=False,
                help_text="A link, a number or a daily opened it, beside the player's own.",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="imported",
            field=models.BooleanField(
                default=False, help_text="Moves of it came from a file, so it is never ranked."
            ),
        ),
    ]
