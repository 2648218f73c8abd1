from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("personal", "0003_imports"),
    ]

    operations = [
        migrations.AddField(
            model_name="import",
            name="unplayed",
            field=models.JSONField(default=list, help_text="The positions of games with no move."),
        ),
    ]
