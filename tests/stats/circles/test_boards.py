import uuid

import pytest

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
    rows = (
        f"1 Bob {PAR + 9} 1 Cy {PAR + 9} 3 Ana You {PAR} with help 4 Mum 4 of 28 cleared Di Yet to"
    )
    assert rows in ana.reads(link)
    assert "You are 3rd today · 5 people" in ana.reads("/circles/")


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
    assert "Ana Yet to play" in mum.reads(link)
    mum.cookies["kingtut_offset"] = "780"
    assert f"1 Ana {PAR}" in mum.reads(link)


def test_the_summary_gives_the_places_in_circles_first(family, me):
    link, mum, ana, bob = family
    for name in ("Work", "Club", "Street", "School"):
        join(ana, make_circle(me, name), "Ana")
    mum.play()
    bob.play(SLOW)
    said = words_in(ana.play(SLOW))
    places = "Family Joint 2nd of 3 Work First to play Club First to play 2 more circles Among"
    assert (places in said, link in ana.play(SLOW).text) == (True, True)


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
    with django_assert_num_queries(2):
        assert len(set(CircleBoards(TODAY).pages(readers).values())) > 20
