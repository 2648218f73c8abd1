from django.db import migrations, models

import stats.daily.names


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="profile",
            name="nickname",
            field=models.CharField(
                blank=True, max_length=264, validators=[stats.daily.names.validate_nickname]
            ),
        ),
    ]
