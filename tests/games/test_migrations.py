"""What release 1.0 stored is recounted, and no log changes. Each case has a player of its own."""

import uuid
from datetime import UTC, date, datetime, timedelta

import pytest

from games.models import Game
from tests.support.lines import WIN
from tests.support.upgrades import install, stored, upgrade

pytestmark = pytest.mark.slow
NOON = datetime(2026, 3, 27, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)
FAMILY = uuid.UUID(int=1)


def game(hours, log="draw", rules="king-tut", shelf="", **fields):
    """As release 1.0 stored one that ended so many hours after noon."""
    at, name = NOON + hours * HOUR, uuid.uuid4()
    usual = {"uuid": name, "family": name, "status": "playing", "local_date": at.date()}
    usual |= {"started_at": at, "ended_at": at, "received_at": at}
    usual |= {"log": log, "played": log != "hint", "assisted": "hint" in log}
    counts = dict.fromkeys(("moves", "cleared", "undos", "elapsed_ms"), 0)
    return {"rules": rules, "code": "29" if shelf else WIN.deal}, shelf, usual | counts | fields


@pytest.fixture
def upgraded(old_site, tmp_path):
    """Takes each player's games, and gives them back as they are after the upgrade."""
    apps = install(old_site, "1.0.0", tmp_path)

    def store(player, deal, shelf, fields):
        row, _ = stored(apps, "games.Deal").update_or_create(**deal, defaults={"shelf": shelf})
        return stored(apps, "games.Game").create(player=player, deal=row, **fields)

    def run(*histories):
        rows = []
        for history in histories:
            player = stored(apps, "games.Player").create()
            rows.append([store(player, *each) for each in history])
        upgrade(old_site)
        games = Game.objects.using("site").in_bulk()
        assert all(games[row.pk].log == row.log for history in rows for row in history)
        return [[games[row.pk] for row in history] for history in rows]

    return run


def left(hours=0, **fields):
    return game(hours, **{"moved_on": True} | fields)


def test_a_game_that_was_left_is_lost_if_one_in_its_place_was_played(upgraded):
    cases = [
        ([left(), game(1)], [NOON, None]),
        ([left(), game(-1)], [None, None]),
        ([left(), game(1, "hint")], [None, None]),
        ([left(), game(1, rules="pyramid")], [None, None]),
        ([left(shelf="daily"), game(1, rules="pyramid")], [NOON, None]),
        ([game(0, shelf="daily"), game(100)], [None, None]),
        ([left(status="won"), game(1)], [None, None]),
        ([left()], [None]),
        ([left(family=FAMILY), left(1, family=FAMILY), game(2)], [None, NOON + HOUR, None]),
    ]
    histories, losses = zip(*cases, strict=True)
    for games, lost in zip(upgraded(*histories), losses, strict=True):
        assert [(each.given_up_at, each.moved_on) for each in games] == [
            (at, bool(at)) for at in lost
        ]


def test_help_marks_only_what_was_played_after_it(upgraded):
    review, two_reviews, hint = upgraded(
        [game(0, "draw hint", received_at=NOON + 2 * HOUR), game(1), game(3)],
        [game(2, "draw hint"), game(3, "draw draw hint")],
        [game(0), game(1, "draw hint draw"), game(2, rules="pyramid")],
    )
    assert [each.helped for each in review] == [False, False, True]
    assert {each.helped_at for each in review} == {NOON + 2 * HOUR}
    assert [each.helped for each in two_reviews] == [False, False]
    assert [each.helped for each in hint] == [False, True, False]


def test_a_stored_game_gets_its_last_date_its_furthest_point_its_score_and_its_place(upgraded):
    times = [(0, 1, 27), (8, 45, 27), (11, 13, 28), (11, 37, 28)]
    dated, undone, scored, placed = upgraded(
        [
            game(ended, started_at=NOON + began * HOUR, local_date=date(2026, 3, day))
            for began, ended, day in times
        ],
        [game(0, WIN.first(6), cleared=4), game(1, f"{WIN.first(6)} {'undo ' * 6}", undos=6)],
        [game(0), game(1, "Kh 2h+Jc undo undo hint redo"), game(2, WIN.log)],
        [game(0), game(1, shelf="daily")],
    )
    assert [each.ended_on.day for each in dated] == [27, 29, 28, 29]
    assert [each.furthest for each in undone] == [4, 4]
    assert [each.score for each in scored] == [0, 5, 1240]
    assert [each.beside for each in placed] == [False, True]


def test_help_on_a_deal_with_no_game_is_kept(old_site, tmp_path):
    apps = install(old_site, "1.1.0", tmp_path)
    player = stored(apps, "games.Player").create()
    deal = stored(apps, "games.Deal").first()
    stored(apps, "games.Help").create(player=player, deal=deal, given_at=NOON)
    upgrade(old_site)
    kept = Game.objects.using("site").get(player=player.pk)
    assert (kept.deal_id, kept.helped_at, kept.played) == (deal.pk, NOON, False)
