"""A queued task names its function by module, and the tasks' module has moved."""

from typing import Any

from django.db import migrations
from django.db.models import Value
from django.db.models.functions import Replace

OLD, NEW = "games.review.tasks.", "games.analysis.queue.tasks."


def moving(old: str, new: str) -> Any:
    def move(apps: Any, schema_editor: Any) -> None:
        tasks = apps.get_model("django_tasks_database", "DBTaskResult").objects
        named = tasks.using(schema_editor.connection.alias).filter(task_path__startswith=old)
        named.update(task_path=Replace("task_path", Value(old), Value(new)))

    return move


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0001_initial"),
        ("django_tasks_database", "0021_conditional_partial_index_ordering"),
    ]

    operations = [migrations.RunPython(moving(OLD, NEW), moving(NEW, OLD))]
