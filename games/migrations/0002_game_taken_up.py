from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="taken_up",
            field=models.BooleanField(
                default=False,
                db_default=False,
                help_text="The player came back to it after moving on.",
            ),
        ),
    ]
