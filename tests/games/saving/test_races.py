"""Requests that really run at once, in threads with database connections of their own."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from games.models import Game, Player
from games.saving import sync
from games.saving.submissions import read_submission
from games.web.errors import Refused
from tests.games.calls import GAME, save
from tests.support.lines import WIN

pytestmark = pytest.mark.django_db(transaction=True)


def post_at_once(logs):
    def post(log):
        try:
            return save(Client(), log, key="a" * 64).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(logs)) as threads:
        return list(threads.map(post, logs))


def test_first_posts_that_race_make_one_player_and_keep_the_longest_log():
    assert post_at_once([WIN.first(count) for count in (3, 9, 1, 12, 5, 7)]) == [200] * 6
    assert Player.objects.count() == 1
    assert Game.objects.get().log == WIN.first(12)


def test_of_branches_that_race_exactly_one_is_stored():
    post_at_once(["hint"])
    branches = ["hint draw", "hint Kh", "hint 2h+Jc", "hint hint"]
    statuses = post_at_once(branches)
    assert sorted(statuses) == [200, 409, 409, 409]
    assert Game.objects.get().log == branches[statuses.index(200)]


def test_a_save_whose_player_has_just_gone_is_asked_to_try_again():
    now, player = timezone.now(), Player.objects.create()
    Player.objects.all().delete()
    sent = read_submission(GAME, {"rules": WIN.rules, "deal": WIN.deal, "log": "Kh"}, now)
    with pytest.raises(Refused, match="Try again"):
        sync.store(player, sent, now)
