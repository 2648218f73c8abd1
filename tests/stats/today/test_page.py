import re
import uuid

import pytest

from games.deals.dailies import Kind
from games.engine import RULE_SETS
from stats.daily.models import Daily
from tests.stats.circles.conftest import join, make_circle, queries
from tests.stats.daily.conftest import DAY, LINE, TODAY, export, load
from tests.stats.daily.planting import PAR, dead_end_on, line_on, plant_all, the_long_way

GOLD = re.compile(r'class="button primary"\s+href="([^"]*)"')


@pytest.fixture(autouse=True)
def _dailies(clock):
    plant_all(TODAY)


def actions(player, address="/today/"):
    return [card.action and tuple(card.action) for card in player.get(address).context["cards"]]


def test_a_newcomer_is_offered_three_with_the_gentlest_in_gold(me):
    addresses = [f"/daily/{TODAY}/pyramid/", f"/daily/{TODAY}/", f"/daily/{TODAY}/special/"]
    assert actions(me) == [("Play", address) for address in addresses]
    assert GOLD.findall(me.get("/today/").text) == addresses[:1]


@pytest.mark.parametrize(
    ("log", "said", "action"),
    [
        (LINE.first(6), "4 of 28 cards", ("Carry on", "")),
        (dead_end_on(TODAY), "of 28 cards", ("Restart", "?game=new")),
        (
            the_long_way(LINE),
            f"Won in {PAR + 9} moves It can even be done in {PAR} moves.",
            ("Restart", ""),
        ),
        (f"hint {LINE.log}", f"Won in {PAR} moves, with help", None),
    ],
)
def test_a_card_has_the_result_the_place_and_what_to_do_next(me, visitor, log, said, action):
    visitor().play()
    me.play(log)
    assert re.search(f"{said} [^.]*2nd of 2", me.reads("/today/"))
    assert actions(me)[1] == (action and (action[0], f"/daily/{TODAY}/{action[1]}"))


def test_a_card_names_its_game_as_the_table_will(me):
    named = re.findall(r'<h2 id="title-[a-z-]+">\s*(.*?)\s+<small>', me.get("/today/").text)
    assert named == [RULE_SETS[line_on(TODAY, kind).rules].title for kind in Kind]
    assert named[0] == "Relaxed Pyramid"


def test_the_gold_button_moves_on_with_each_win_until_the_crown(me):
    golds = []
    for kind in Kind:
        me.play(kind=kind)
        golds += GOLD.findall(me.get("/today/").text)
    assert golds == [f"/daily/{TODAY}/", f"/daily/{TODAY}/special/"]
    assert "All three won: a crown!" in me.reads("/today/")


def test_a_triangle_with_only_its_stock_left_is_no_win(me):
    day = next(
        day
        for day in (TODAY - back * DAY for back in (1, 2, 3))
        if line_on(day, Kind.SPECIAL).rules == "triangle"
    )
    plant_all(day)
    me.play("draw", day=day, kind=Kind.SPECIAL)
    me.player.games.update(furthest=28)
    assert "Triangle Medium (levels 4 to 6) All but the stock" in me.reads(f"/today/{day}/")
    me.play(day=day, kind=Kind.SPECIAL, local_date=day - DAY)
    assert re.search(r"Won in \d+ moves Won on another day", me.reads(f"/today/{day}/"))


def test_a_win_that_was_begun_early_or_imported_can_be_won_again(me, visitor):
    me.play(kind=Kind.PYRAMID, local_date=TODAY - DAY)
    other = visitor()
    other.play()
    load(me, export(other))
    assert [words for words, _ in actions(me)] == ["Restart", "Restart", "Play"]
    assert GOLD.findall(me.get("/today/").text) == [f"/daily/{TODAY}/pyramid/"]


def test_a_daily_that_midnight_interrupted_is_offered_until_it_is_won(me, clock):
    me.play("draw", kind=Kind.PYRAMID)
    clock.now += DAY
    assert "Finish yesterday’s daily" in me.reads("/today/")
    me.play(kind=Kind.PYRAMID, local_date=TODAY + DAY)
    assert "yesterday" not in me.reads("/today/")


def test_a_name_is_chosen_here(me):
    me.play()
    assert me.post("/today/", {"nickname": "W" * 25}).status_code == 400
    assert me.post("/today/", {"nickname": "Nefer"}).url == "/today/"
    assert me.rows() == [(1, "Nefer", PAR)]


def test_it_takes_as_many_queries_for_a_regular_in_many_circles(me, visitor):
    for kind in Kind:
        me.play(kind=kind)
    make_circle(me)
    me.get("/today/")
    few = queries(lambda: me.get("/today/"))
    for back in range(1, 4):
        for daily in plant_all(TODAY - back * DAY):
            me.play(day=daily.date, kind=daily.kind)
        join(visitor(), make_circle(me, f"Circle {back}"), "Ana").play()
    assert queries(lambda: me.get("/today/")) == few
    assert "Circle 3 You are 1st today · 2 people" in me.reads("/today/")


def test_the_feed_has_a_date_and_the_next_three_as_far_as_they_are_published(client):
    feed = client.get(f"/today/{TODAY}/deals.json").json()
    assert list(feed) == ["2031-05-14", "2031-05-15", "2031-05-16", "2031-05-17"]
    for daily in Daily.objects.all():
        known = {name: getattr(daily.deal, name) for name in ("rules", "level", "par")}
        assert feed[str(daily.date)][daily.kind] == known | {"deal": daily.deal.code}
    assert Daily.objects.filter(handed_out=True).count() == 12
    assert list(client.get("/today/2031-05-17/deals.json").json()) == ["2031-05-17", "2031-05-18"]


def test_a_browser_is_told_of_each_best_try_with_its_ancestors_and_of_no_other(me, visitor):
    first, retry, special = (uuid.uuid4() for _ in range(3))
    visitor().play()
    me.play("draw")
    me.play("draw draw", game=first)
    me.play("draw draw draw", parent=first)
    me.play(game=retry, parent=first)
    me.play(game=special, kind=Kind.SPECIAL)
    told = me.get(f"/today/{TODAY}/tries.json").json()
    assert {game["id"] for game in told["games"]} == set(map(str, (first, retry, special)))
    assert told["daysWon"] == [str(TODAY)]
    assert told["begun"] == {"pyramid": [], "king-tut": [str(TODAY)], "special": [str(TODAY)]}
