"""No imported game has a place in a circle or a challenge."""

from games.players import merging
from stats.circles.models import Challenge
from tests.games.calls import GAME, board
from tests.stats.circles.conftest import join
from tests.stats.circles.test_challenges import challenge, play
from tests.stats.daily.conftest import export, load, words_in
from tests.stats.daily.planting import PAR, the_long_way
from tests.support.lines import WIN

NOT_RANKED = "Imported games are not ranked"


def test_a_circle_shows_an_imported_win_only_once_the_devices_are_linked(family, visitor):
    link, mum, ana, _ = family
    (old_phone := visitor()).play()
    load(ana, export(old_phone))
    assert str(PAR) not in mum.reads(link).split()
    merging.merge(ana.player, old_phone.player)
    assert str(PAR) in mum.reads(link).split()


def test_a_challenge_shows_an_imported_win_only_once_the_devices_are_linked(me, visitor):
    play(me, the_long_way(WIN), GAME)
    link = challenge(me).url
    old_phone, ana = visitor(), visitor()
    play(old_phone, WIN.log)
    load(ana, export(old_phone))
    page = join(ana, link, "Ana").reads(link)
    assert ("Ana You Yet to play" in page, NOT_RANKED in page) == (True, True)
    merging.merge(ana.player, old_phone.player)
    page = ana.reads(link)
    assert (f"Ana You 1st Won in {PAR} moves" in page, NOT_RANKED in page) == (True, False)


def test_accepting_deals_afresh_rather_than_resume_an_imported_game(me, visitor):
    old_phone, ana = visitor(), visitor()
    play(me, WIN.log, GAME)
    link = challenge(me).url
    play(old_phone, WIN.first(2), GAME)
    load(ana, export(old_phone))
    assert board(ana.post(link, {"nickname": "Ana"}, follow=True))["log"] == ""
    assert NOT_RANKED in words_in(play(ana, WIN.log, GAME))
    assert "Ana Yet to play" in me.reads(link)


def test_an_imported_game_starts_no_challenge(me, visitor):
    play(me, WIN.log, GAME)
    load(new_phone := visitor(), export(me))
    refusal = challenge(new_phone)
    assert (refusal.status_code, Challenge.objects.count()) == (400, 0)
    assert "An imported game cannot start a challenge" in refusal.text


def test_a_link_outlasts_an_import_that_adds_moves_to_its_makers_game(me, visitor):
    play(me, WIN.first(2), GAME, moved_on="1")
    link = challenge(me).url
    play(other := visitor(), WIN.log, GAME)
    load(me, export(other))
    page = visitor().reads(link)
    assert ("challenges you" in page, "Won in" in page) == (True, False)
