"""No entry changes. An imported game no longer takes a place, so the vacancies go."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0005_best_results"),
    ]

    operations = [
        migrations.DeleteModel(name="Vacancy"),
        migrations.RemoveIndex(model_name="entry", name="stats_entry_game_1b1ed6_idx"),
        migrations.RemoveIndex(model_name="entry", name="stats_entry_daily_i_a64550_idx"),
        migrations.RenameField(model_name="entry", old_name="assisted", new_name="helped"),
        migrations.RenameField(model_name="entry", old_name="score", new_name="sort_key"),
        migrations.AlterField(
            model_name="entry",
            name="helped",
            field=models.BooleanField(help_text="A move came after help."),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                fields=["daily", "visibility", "sort_key", "arrived_at"], name="entries_best_first"
            ),
        ),
    ]
