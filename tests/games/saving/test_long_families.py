import uuid

import pytest

from games.models import Game
from games.saving import sync
from tests.games.calls import save

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("order", "families"),
    [([0, 1, 2, 3, 4], [0] * 5), ([3, 2, 1, 0], [0] * 4), ([4, 3, 2, 1, 0], [0, 1, 1, 1, 1])],
)
def test_no_save_rewrites_more_than_so_many_retries(client, monkeypatch, order, families):
    monkeypatch.setattr(sync, "MOST_RENAMED", 2)
    ids = [uuid.UUID(int=number) for number in sorted(order)]
    for number in order:
        save(client, "draw", ids[number], parent=ids[number - 1] if number else None)
    assert [game.family.int for game in Game.objects.order_by("uuid")] == families
