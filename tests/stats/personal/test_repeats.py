import random
import uuid
from datetime import timedelta

import pytest

from games.models import Game
from stats.personal.repeats import REMEMBERED, repeated
from tests.stats.personal.browsers import LONG_AGO, Browser
from tests.support.lines import DEAD_END, WIN

pytestmark = pytest.mark.django_db


def repeats(game, earlier):
    same = (game.player_id, game.deal_id) == (earlier.player_id, earlier.deal_id)
    fresh = timedelta(0) < game.started_at - earlier.started_at < REMEMBERED
    return same and fresh and earlier.played and earlier.family != game.family


@pytest.mark.parametrize("seed", range(5))
def test_a_repeat_follows_another_family_on_its_deal_within_a_week(seed):
    chance, me = random.Random(seed), Browser()
    for browser in (me, Browser()):
        for line in (WIN, DEAD_END):
            browser.repeat(browser.play(line), 20)
    families = [uuid.uuid4() for _ in range(3)]
    games = list(Game.objects.order_by("pk"))
    for game in games:
        # Half weeks, so that some begin together, and some exactly a week apart.
        game.started_at = LONG_AGO + chance.randrange(15) * REMEMBERED / 2
        game.family, game.played = chance.choice(families), chance.random() < 0.9
    Game.objects.bulk_update(games, ["started_at", "family", "played"])

    player = me.player
    mine = [game for game in games if game.player_id == player.pk and game.played]
    expected = {game.pk for game in mine if any(repeats(game, other) for other in games)}
    assert 0 < len(expected) < len(mine)
    assert repeated(player.pk, player.games.all()) == expected
    one = Game.objects.filter(pk=min(expected))
    assert min(expected) in repeated(player.pk, one)
