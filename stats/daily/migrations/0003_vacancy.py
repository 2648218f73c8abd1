import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0002_longer_nickname_column"),
    ]

    operations = [
        migrations.AlterField(
            model_name="entry",
            name="assisted",
            field=models.BooleanField(help_text="A move of the game came after help on its deal."),
        ),
        migrations.CreateModel(
            name="Vacancy",
            fields=[
                (
                    "digest",
                    models.CharField(
                        help_text="Of a game's id and log.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("assisted", models.BooleanField()),
                (
                    "daily",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="vacancies",
                        to="stats.daily",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "vacancies",
            },
        ),
    ]
