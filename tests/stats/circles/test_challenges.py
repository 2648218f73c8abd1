import re
import uuid

import pytest

from games.engine import Deal as EngineDeal
from games.engine import History
from games.models import Deal, Game
from games.players import limits
from games.saving.help import had_help
from stats.circles.models import Challenge, Rival
from tests.games.calls import GAME, board, save
from tests.stats.circles.conftest import PAGE, join, queries
from tests.stats.daily.conftest import LINE, words_in
from tests.stats.daily.planting import PAR, the_long_way
from tests.support.lines import DEAD_END, WIN

pytestmark = pytest.mark.usefixtures("clock")
SLOW = the_long_way(WIN)


def play(player, log, game=None, **fields):
    answer = save(player, log, game or uuid.uuid4(), **fields)
    assert answer.status_code == 200
    player.clock.now += player.clock.now.resolution
    return answer


def challenge(maker, game=GAME):
    return maker.post("/challenge/", {"game": game}, headers=PAGE)


def game_of(link, nickname):
    return f"{link}game/{Rival.objects.get(nickname=nickname).pk}/"


@pytest.fixture
def duel(visitor):
    """A challenge's link, its maker, and a friend who has accepted."""
    mum = visitor()
    play(mum, SLOW, GAME)
    link = challenge(mum).url
    return link, join(mum, link, "Mum"), join(visitor(), link, "Ana")


@pytest.mark.parametrize(
    ("log", "more", "dare"),
    [
        (WIN.log, {}, "I won it. Can you?"),
        (SLOW, {}, f"Won in {len(SLOW.split())} moves. Can you beat that?"),
        (f"hint {WIN.log}", {}, f"Won in {PAR} moves, with help. Can you beat that?"),
        (DEAD_END.log, {"deal": DEAD_END.deal}, "4 cards cleared. Can you beat that?"),
        ("Kh", {"moved_on": "1"}, "1 card cleared. Can you beat that?"),
    ],
)
def test_any_finished_game_makes_one_link_whose_preview_has_the_result(visitor, log, more, dare):
    maker = visitor("<Nefer>")
    play(maker, log, GAME, **more)
    assert 'form="challenging"' in maker.get("/stats/history/").text
    link = challenge(maker).url
    assert challenge(maker).url == link
    page = visitor().get(link)
    preview = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page.text))
    assert preview["title"] == "&lt;Nefer&gt; challenges you"
    deal = more.get("deal", WIN.deal)
    assert preview["description"] == f"Deal {deal}, King Tut. {dare}"
    assert (board(page)["deal"], board(page)["log"], Rival.objects.count()) == (deal, "", 1)


def test_no_other_game_makes_one(me, visitor):
    play(visitor(), WIN.log, GAME)
    assert challenge(me).status_code == 400
    play(me, "Kh", GAME)
    assert 'form="challenging"' not in me.get("/stats/history/").text
    assert (challenge(me).status_code, Challenge.objects.count()) == (400, 0)


def test_a_friend_gets_the_deal_and_then_the_results_side_by_side(duel, me):
    link, mum, ana = duel
    assert board(me.post(link, {"nickname": "Bob"}, follow=True))["deal"] == WIN.deal
    play(me, WIN.first(6))
    race = f"To beat: Won in {PAR + 9} moves · Mum Cleared: Bob 4"
    assert race in ana.reads(f"{link}live/")
    assert "The challenge 1st of 2" in words_in(play(ana, WIN.log))
    sides = (
        f"Ana 1st Won in {PAR} moves .* Mum You 2nd Won in {PAR + 9} moves .* Bob Playing: 4 cards"
    )
    assert re.search(sides, mum.reads(link))


def test_no_move_is_shown_to_anyone_who_has_not_finished(duel, me):
    link, mum, ana = duel
    mums, anas = game_of(link, "Mum"), game_of(link, "Ana")
    play(me, WIN.log)
    play(ana, "Kh", GAME)
    for reader, address in ((me, mums), (ana, mums), (mum, anas)):
        assert reader.get(address).url == reader.post(address).url == link
    assert not Game.objects.telling_of_help().exists()
    for page in (link, f"{link}live/"):
        assert not any("2h+Jc" in reader.get(page).text for reader in (me, ana))
    assert "Ana" not in me.reads(link) + me.reads(f"{link}live/")

    play(ana, "Kh", GAME, moved_on="1")
    assert ana.get(mums).status_code == 200
    play(ana, "draw")
    assert ana.get(mums).url == link


def test_stepping_through_a_game_asks_first_and_marks_only_later_tries(duel):
    link, mum, ana = duel
    play(ana, the_long_way(WIN, 2))
    assert board(ana.get(game_of(link, "Ana"), {"step": 2}))["log"] == "draw draw"
    address = game_of(link, "Mum")
    assert "Your result stands" in ana.reads(address)
    assert "data-move" not in ana.get(address).text
    assert not Game.objects.telling_of_help().exists()
    ana.post(address)
    assert " ".join(re.findall('data-move="([^"]*)"', ana.get(address).text)) == SLOW
    ana.clock.now += ana.clock.now.resolution
    assert had_help(ana.player, Challenge.objects.get().deal)
    play(ana, f"hint {WIN.log}")
    assert f"Ana 2nd Won in {PAR + 18} moves" in mum.reads(link)


def test_a_lost_game_steps_to_its_furthest_point(me):
    play(me, f"{DEAD_END.log} undo undo undo undo", GAME, deal=DEAD_END.deal, moved_on="1")
    link = challenge(me).url
    page = join(me, link, "Mum").get(game_of(link, "Mum"), {"step": 99})
    assert ("went no further" in page.text, board(page)["log"]) == (True, DEAD_END.log)


def test_a_long_game_is_replayed_once_to_find_its_furthest_point(me, monkeypatch):
    log = f"{'draw undo ' * 100}{DEAD_END.log} undo undo undo undo"
    play(me, log, GAME, deal=DEAD_END.deal, moved_on="1")
    link = challenge(me).url
    join(me, link, "Mum")
    copied, after = [], History.after

    def counting(game, *actions):
        copied.append(len(game.log) + len(actions))
        return after(game, *actions)

    monkeypatch.setattr(History, "after", counting)
    assert board(me.get(game_of(link, "Mum"), {"step": 99}))["log"] == DEAD_END.log
    assert 200 < sum(copied) < 2 * len(log.split())


def test_a_result_keeps_its_rank_while_its_player_tries_again(duel):
    link, mum, ana = duel
    play(ana, WIN.first(6), moved_on="1")
    play(ana, "Kh")
    assert "Ana 2nd 4 cards cleared 0:01 Playing: 1 card cleared Step through" in mum.reads(link)


def test_the_result_to_beat_stays_while_its_maker_plays_on(me, visitor):
    play(me, DEAD_END.log, GAME, deal=DEAD_END.deal)
    link = challenge(me).url
    play(me, f"{DEAD_END.log} undo undo undo", GAME, deal=DEAD_END.deal)
    assert "To beat: 4 cards cleared" in join(visitor(), link, "Ana").reads(f"{link}live/")


def test_a_challenge_on_the_daily_takes_a_result_already_made(daily, me, visitor):
    me.play(game=GAME)
    link, friend = challenge(me).url, visitor()
    friend.play(the_long_way(LINE))
    assert "Daily, 14 May, King Tut" in friend.reads(link)
    assert friend.post(link, {"nickname": "Ana"}).url == link


def test_a_rival_leaves_and_the_maker_withdraws(duel, me):
    link, mum, ana = duel
    for leaver in (me, ana):
        leaver.post(f"{link}leave/")
    assert "Ana" not in mum.reads(link)
    mum.post(f"{link}leave/")
    assert (mum.get(link).status_code, "data-over" in mum.get(f"{link}live/").text) == (404, True)


def test_a_challenge_has_a_size_and_a_rate(duel, me, monkeypatch, settings):
    link, mum, _ = duel
    monkeypatch.setattr(limits, "MAX_RIVALS", 2)
    assert "the limit is 2 people" in me.post(link, {"nickname": "Bob"}).text
    settings.RATE_LIMITS = {"new-challenges": 1}
    assert challenge(mum).status_code == 429


def test_erasing_the_maker_takes_the_challenge_and_its_pasted_deal(me, visitor):
    deck = "".join(map(str, EngineDeal.numbered(7).cards))
    play(me, "draw", GAME, deal=deck, moved_on="1")
    join(visitor(), challenge(me).url, "Ana")
    me.post("/stats/erase/")
    assert (Rival.objects.count(), Deal.objects.filter(code=deck).count()) == (0, 0)


def test_pages_and_moves_take_as_many_queries_for_a_crowd(duel, visitor):
    link, mum, ana = duel
    pages = [link, f"{link}live/", "/circles/"]

    def counts(player):
        game = uuid.uuid4()
        moves = [queries(lambda n=n: play(player, WIN.first(n), game)) for n in (1, 2)]
        return moves + [queries(lambda page=page: mum.get(page)) for page in pages]

    outside = counts(visitor("Outside"))
    for number in range(5):
        play(join(visitor(), link, f"Friend {number}"), WIN.log)
    assert counts(ana) == outside


def test_every_challenge_can_be_found_again(me):
    links = []
    for deal in range(1, 12):
        play(me, "draw", game := uuid.uuid4(), deal=deal, moved_on="1")
        links.append(challenge(me, game).url)
    latest, everything = me.get("/circles/").text, me.get("/circles/?all").text
    assert ([link in latest for link in links[:2]], "?all" in latest) == ([False, True], True)
    assert (all(link in everything for link in links), "?all" in everything) == (True, False)
