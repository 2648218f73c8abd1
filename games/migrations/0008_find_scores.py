"""Apart from the last migration, as PostgreSQL cannot alter a table that has just been updated."""

from collections import defaultdict
from typing import Any

from django.db import migrations

from games.engine import Command, Deal, Move, parse_log
from games.engine.scoring import score_of
from games.engine.triangle import SLOTS

BATCH = 500


def find_scores(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    by_score = defaultdict(list)
    for pk, code, log in games.values_list("pk", "deal__code", "log").iterator():
        by_score[final_score(code, log)].append(pk)
    for score, keys in by_score.items():
        for start in range(0, len(keys), BATCH):
            games.filter(pk__in=keys[start : start + BATCH]).update(score=score)


def final_score(code: str, log: str) -> int:
    """A stored log is legal, so counting is enough, and far quicker than a replay."""
    standing: list[Move] = []
    undone: list[Move] = []
    for action in parse_log(log):
        if isinstance(action, Move):
            standing.append(action)
        elif action is Command.UNDO:
            undone.append(standing.pop())
        elif action is Command.REDO:
            standing.append(undone.pop())
    removed = [card for move in standing for card in move.cards]
    pyramid = [None if card in removed else card for card in Deal.parse(code).cards[:SLOTS]]
    return score_of(pyramid, removed)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_scores_grades_and_puzzles"),
    ]

    operations = [
        migrations.RunPython(find_scores, migrations.RunPython.noop),
    ]
