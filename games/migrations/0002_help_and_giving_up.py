import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.RenameField(model_name="game", old_name="assisted", new_name="hinted"),
        migrations.AddField(
            model_name="game",
            name="given_up_at",
            field=models.DateTimeField(
                blank=True,
                help_text="The first move of the first game to replace this one.",
                null=True,
            ),
        ),
        migrations.AddField(model_name="game", name="ended_on", field=models.DateField(null=True)),
        migrations.CreateModel(
            name="Help",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "given_at",
                    models.DateTimeField(help_text="By the browser's clock, like a game's times."),
                ),
                (
                    "deal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.deal",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="help",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "help",
                "constraints": [
                    models.UniqueConstraint(fields=("player", "deal"), name="help_per_deal")
                ],
            },
        ),
    ]
