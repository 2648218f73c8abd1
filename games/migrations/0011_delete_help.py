from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_write_help_into_games"),
    ]

    operations = [
        migrations.DeleteModel(name="Help"),
    ]
