import pytest

from games.models import Player
from games.players import limits
from stats.circles.models import Circle, Member
from tests.stats.circles.conftest import PAGE, join, make_circle, members, own
from tests.stats.daily.conftest import TODAY, words_in
from tests.stats.daily.planting import PAR

pytestmark = pytest.mark.usefixtures("daily")


def test_opening_the_link_joins_nothing_and_shows_no_member(family, me):
    link, mum, *_ = family
    mum.play()
    seen = me.reads(link) + me.reads(own(link, f"live/{TODAY}/"))
    assert "Join “ Family ”" in seen
    assert "This circle has 3 members" in seen
    assert ("Mum" in seen, str(PAR) in seen, Player.objects.count()) == (False, False, 3)
    assert members(join(me, link, "Cy"), link) == ["Mum", "Ana", "Bob", "Cy"]


def test_a_form_sent_twice_acts_once(me, visitor):
    link, other = make_circle(me), visitor()
    assert make_circle(me) == link
    for _ in range(2):
        join(other, link, "Ana")
    assert (Circle.objects.count(), Member.objects.count()) == (1, 2)


def test_a_name_in_a_circle_stays_out_of_the_public_board(me, visitor):
    me.choose(nickname="Nefer")
    link = make_circle(me)
    assert members(me, link) == ["Nefer"]
    join(me, link, "Mum").play()
    assert (members(me, link), visitor().rows()) == (["Mum"], [(1, "Nefer", PAR)])


def test_someone_off_the_board_is_told_and_then_appears(family, me):
    link, mum, *_ = family
    me.choose(off_board="on")
    me.play()
    assert "You are off the public board, but this circle will see" in me.reads(link)
    join(me, link, "Shy")
    assert (f"1 Shy – Yet to play {PAR}" in mum.reads(link), mum.rows()) == (True, [])


@pytest.mark.parametrize(
    ("nickname", "why"),
    [
        (" ", "Type a name"),
        ("W" * 25, "at most 24"),
        ("a\U000e0067b", "invisible"),
        ("\u200f\u202aAna\u202c", "Someone here has that name"),
        ("  ANA ", "Someone here has that name"),
    ],
)
def test_a_bad_nickname_is_refused_with_its_cause_and_kept(family, me, nickname, why):
    answer = me.post(family[0], {"nickname": nickname})
    assert (answer.status_code, why in answer.text, Member.objects.count()) == (400, True, 3)
    assert f'value="{nickname}"' in answer.text


def test_names_stay_text_on_every_page(me, visitor, admin_client):
    name = '"><i>&amp;'
    link = make_circle(me, name, nickname=name)
    other = join(visitor(), link, f"{name}2")
    removal = f"remove/{Member.objects.latest('pk').pk}/"
    other.play("draw")
    pages = [me.play(), visitor().get(link), other.get(own(link))]
    pages += [me.get(own(link, page)) for page in ("", "leave/", "delete/", removal)]
    pages += [me.get(link), me.get("/circles/"), me.get("/today/")]
    pages += [admin_client.get("/admin/circles/circle/")]
    for page in pages:
        assert "<i>" not in page.text
        assert name in words_in(page)
    assert members(me, link) == [name, f"{name}2"]
    assert "Join “&quot;&gt;&lt;i&gt;&amp;amp;”" in pages[1].text.split("og:title")[1][:80]


def test_size_and_number_have_limits(family, me, monkeypatch):
    link, mum, ana, _ = family
    monkeypatch.setattr(limits, "MAX_MEMBERS", 3)
    assert "the limit is 3 people" in me.post(link, {"nickname": "Cy"}).text
    join(ana, link, "Anna")
    monkeypatch.setattr(limits, "MAX_CIRCLES", 1)
    assert "1 circle at most" in mum.post("/circles/", {"name": "Work"}).text
    assert "1 circle at most" in mum.post(make_circle(me), {"nickname": "Mum"}).text
    assert members(mum, link) == ["Mum", "Anna", "Bob"]


def test_making_and_joining_have_rates(me, visitor, settings):
    settings.RATE_LIMITS = {"new-circles": 1, "joins": 1}
    link = make_circle(me, nickname="Mum")
    for address, fields in (("/circles/", {"name": "Work"}), (link, {"nickname": "Work"})):
        answer = visitor().post(address, fields, headers=PAGE)
        assert (answer.status_code, 'value="Work"' in answer.text) == (429, True)
        assert int(answer["Retry-After"]) > 0


def test_the_form_suggests_the_name_last_used(family, me):
    ana = family[2]
    assert 'value="Ana"' in ana.get(make_circle(me, "Work")).text
