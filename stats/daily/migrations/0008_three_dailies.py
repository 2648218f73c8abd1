"""A date has three dailies. Those that it had before are King Tut's."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_stars"),
        ("stats", "0007_copies_stay_unranked"),
    ]

    operations = [
        migrations.AddField(
            model_name="daily",
            name="kind",
            field=models.CharField(
                choices=[("pyramid", "Pyramid"), ("king-tut", "King Tut"), ("special", "Special")],
                default="king-tut",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="daily",
            name="date",
            field=models.DateField(),
        ),
        migrations.AddConstraint(
            model_name="daily",
            constraint=models.UniqueConstraint(fields=("date", "kind"), name="one_of_a_kind_a_day"),
        ),
    ]
