from django.db import migrations, models
from django.db.models import Case, F, Q, When


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_delete_help"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="sort_key",
            field=models.GeneratedField(
                expression=Case(
                    When(status="won", helped=False, then=F("moves")),
                    When(status="won", then=100_000 + F("moves")),
                    default=200_028 - F("furthest"),
                    output_field=models.IntegerField(),
                ),
                output_field=models.IntegerField(),
                db_persist=True,
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player", "deal", "ended_at", "id"], name="tries_in_order"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["player", "deal", "local_date"],
                condition=Q(status="won"),
                name="wins_by_date",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["player", "deal", "sort_key", "ended_at"],
                condition=Q(played=True, imported=False),
                name="best_rankable_first",
            ),
        ),
    ]
