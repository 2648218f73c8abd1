"""Release 1.1 kept no mark of an import. It knew a copy of a daily game by its original."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef


def mark_copies_as_imported(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    same = {field: OuterRef(field) for field in ("uuid", "deal", "log", "started_at")}
    original = games.filter(**same, received_at__lt=OuterRef("received_at"))
    entries = apps.get_model("stats", "Entry").objects
    its_entry = entries.filter(player=OuterRef("player"), game=OuterRef("uuid"))
    games.filter(Exists(original), ~Exists(its_entry), deal__shelf="daily").update(imported=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_one_order_of_results"),
        ("stats", "0006_entries_only_improve"),
    ]

    operations = [
        migrations.RunPython(mark_copies_as_imported),
    ]
