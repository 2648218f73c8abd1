"""Changes names in Python only. The table and each column are pinned before they are renamed."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("personal", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelTable(name="ledger", table="personal_ledger"),
        migrations.RenameModel(old_name="Ledger", new_name="TallyCache"),
        migrations.AlterField(
            model_name="tallycache",
            name="player",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tally_cache",
                to="games.player",
            ),
        ),
        migrations.AlterField(
            model_name="tallycache",
            name="through",
            field=models.DateTimeField(
                db_column="through", help_text="Results up to this moment are in the tallies."
            ),
        ),
        migrations.RenameField(model_name="tallycache", old_name="through", new_name="cutoff"),
        migrations.AlterField(
            model_name="tallycache",
            name="watched",
            field=models.JSONField(
                db_column="watched", help_text="Older games whose results may yet change."
            ),
        ),
        migrations.RenameField(
            model_name="tallycache", old_name="watched", new_name="changeable_games"
        ),
        migrations.AlterField(
            model_name="tallycache",
            name="seal",
            field=models.CharField(
                db_column="seal", help_text="A hash of what the tallies rest on.", max_length=64
            ),
        ),
        migrations.RenameField(model_name="tallycache", old_name="seal", new_name="checksum"),
    ]
