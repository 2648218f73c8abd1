from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_one_order_of_results"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="traps",
            field=models.PositiveSmallIntegerField(
                blank=True, help_text="Those on offer.", null=True
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="traps_avoided",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
    ]
