import uuid

import pytest

from games.deals.dailies import Kind
from games.models import Player
from stats.circles.live import CircleBoards, CircleReader
from stats.circles.models import Member
from tests.stats.circles.conftest import join, make_circle, own, queries
from tests.stats.daily.conftest import DAY, LINE, NOON, TODAY, crowd, words_in
from tests.stats.daily.planting import PAR, line_on, plant, the_long_way

pytestmark = pytest.mark.usefixtures("daily")
SLOW = the_long_way(LINE)
MONDAY = TODAY - 2 * DAY


def test_todays_board_has_every_member_in_the_dailys_order(family, visitor):
    link, mum, ana, bob = family
    join(visitor(), link, "Cy").play(SLOW)
    join(visitor(), link, "Di")
    mum.play(LINE.first(6))
    ana.play(f"hint {LINE.log}")
    bob.play(SLOW)
    none = "– Yet to play"
    rows = (
        f"1 Bob {none} {PAR + 9} {none} 1 Cy {none} {PAR + 9} {none} "
        f"3 Ana You {none} {PAR} with help {none} 4 Mum {none} 4 of 28 cards {none} Di {none}"
    )
    assert rows in ana.reads(link)
    assert "You are 3rd today · 5 people" in ana.reads("/circles/")


def test_a_circle_has_a_column_for_each_daily_and_counts_all_three(family):
    link, mum, ana, _ = family
    others = [plant(TODAY, kind) for kind in (Kind.PYRAMID, Kind.SPECIAL)]
    mum.play()
    for other in others:
        ana.play(kind=other.kind)
    pyramid, special = (len(line_on(TODAY, other.kind).moves) for other in others)
    page = mum.reads(link)
    assert (
        f"Pyramid King Tut {others[1].title} 1 Ana {pyramid} – Yet to play {special} 2 Mum" in page
    )
    assert "1 Ana 2 0 2 Mum You 1 0" in page


def test_the_week_goes_by_wins_then_help_then_moves_and_is_won_on_sunday(family, me, clock):
    link, mum, ana, bob = family
    sunday = plant(MONDAY - DAY).date
    plant(MONDAY)
    bob.play(day=sunday)
    bob.play()
    mum.play(the_long_way(line_on(MONDAY)), day=MONDAY)
    mum.play(SLOW)
    ana.play(day=MONDAY)
    ana.play(f"hint {LINE.log}")
    page = bob.reads(link)
    assert "1 Mum 2 18 2 Ana 1 win with help 2 0 3 Bob You 1 0" in page
    assert "Last week’s winner: Bob" in page

    for day in (MONDAY, TODAY):
        me.play(day=day)
    clock.now = NOON + 5 * DAY
    join(me, link, "Newcomer").player.member_seats.update(joined_at=clock.now)
    page = me.reads(link)
    assert ("Last week’s winner: Mum" in page, "Extra moves" in page) == (True, False)


def test_a_circle_goes_by_its_readers_date(family):
    link, mum, ana, _ = family
    ana.play(day=plant(TODAY + DAY).date)
    assert "Ana – Yet to play – Yet to play" in mum.reads(link)
    mum.cookies["kingtut_offset"] = "780"
    assert f"1 Ana – Yet to play {PAR}" in mum.reads(link)


def test_the_summary_gives_the_places_in_the_three_busiest_circles_with_a_rival(family, me):
    _link, mum, ana, bob = family
    for name in ("Work", "Club", "Street"):
        join(ana, make_circle(me, name), "Ana")
    mum.play()
    bob.play(SLOW)
    assert words_in(ana.play(SLOW)).endswith("Streak: 1 day. Family Joint 2nd of 3")
    me.play("draw")
    assert words_in(ana.play(SLOW)).endswith("Family Joint 2nd of 3 Work 1st of 2 Club 1st of 2")


def test_friends_offers_a_challenge_on_the_latest_win(me):
    assert "Win any game" in me.reads("/circles/")
    game = uuid.uuid4()
    me.play(game=game)
    page = me.get("/friends/", follow=True)
    assert "Your latest win: Daily, 14 May, King Tut." in words_in(page)
    assert f'name="game" value="{game}"' in page.text


def test_a_move_costs_no_more_in_ten_circles(me, visitor):
    def costs(player):
        game = uuid.uuid4()
        player.get("/player/")  # The day's first visit is noted, by one more query.
        logs = (LINE.first(1), LINE.first(2), LINE.log)
        return [queries(lambda log=log: player.play(log, game=game)) for log in logs]

    busy = visitor("Busy")
    me.choose(nickname="Alone")
    for number in range(10):
        make_circle(busy, f"Circle {number}")
    assert costs(busy) == costs(me)


def test_each_page_takes_as_many_queries_for_a_crowd(family, daily, django_assert_num_queries):
    link, mum, *_ = family
    pages = [link, "/circles/", own(link), own(link, f"live/{TODAY}/"), "/stats/export.json"]
    mum.play()

    def counts():
        return [queries(lambda page=page: mum.get(page)) for page in pages]

    few = counts()
    crowd(daily, range(PAR, PAR + 20))
    for player in Player.objects.filter(member_seats=None):
        Member.objects.create(circle_id=Member.objects.first().circle_id, player=player)
    for number in range(5):
        make_circle(mum, f"Circle {number}")
    assert counts() == few
    readers = {CircleReader(*row) for row in Member.objects.values_list("circle", "player")}
    boards = CircleBoards(TODAY)
    with django_assert_num_queries(2):
        assert len(set(boards.pages(boards.read(readers), readers).values())) > 20
