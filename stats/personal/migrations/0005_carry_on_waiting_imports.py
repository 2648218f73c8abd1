"""Lets a large import that release 1.1 had begun carry on."""

import json
import zlib
from typing import Any

from django.db import migrations


def shorten_the_summaries(apps: Any, schema_editor: Any) -> None:
    """Each had a sixth value, about help."""
    batches = apps.get_model("personal", "ImportBatch").objects.using(
        schema_editor.connection.alias
    )
    for pk, packed in batches.exclude(summaries=None).values_list("pk", "summaries"):
        shortened = [summary[:5] for summary in _unpack(packed)]
        batches.filter(pk=pk).update(summaries=zlib.compress(json.dumps(shortened).encode()))


def find_the_unplayed_games(apps: Any, schema_editor: Any) -> None:
    """Those that are stored already have been counted as games, and so stay in the total."""
    for job in apps.get_model("personal", "Import").objects.using(schema_editor.connection.alias):
        job.unplayed = [
            position
            for batch in job.batches.order_by("first")
            for position, (_place, fields) in enumerate(_unpack(batch.games), start=batch.first)
            if position >= job.stored and not str(fields.get("log")).replace("hint", "").strip()
        ]
        job.save(update_fields=["unplayed"])


def _unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))


class Migration(migrations.Migration):
    dependencies = [
        ("personal", "0004_import_unplayed"),
    ]

    operations = [
        migrations.RunPython(shorten_the_summaries),
        migrations.RunPython(find_the_unplayed_games),
    ]
