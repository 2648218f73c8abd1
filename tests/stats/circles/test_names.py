"""No two names in a circle or a challenge look alike, however they came about."""

import re

import pytest

from games.players import merging
from stats.circles.models import Member
from stats.daily import names
from tests.games.calls import GAME
from tests.stats.circles.conftest import join, make_circle, members, own
from tests.stats.circles.test_players import load
from tests.stats.daily.test_names import flag

pytestmark = pytest.mark.usefixtures("daily")


@pytest.fixture(params=["circle", "challenge"])
def link(request, me):
    """A group whose maker has chosen no name."""
    if request.param == "circle":
        return make_circle(me)
    me.play(game=GAME)
    return me.post("/challenge/", {"game": GAME}).url


def shown(reader, link):
    return re.findall('data-(?:member|rival)="([^"]*)"', reader.get(link).text)


@pytest.mark.parametrize(
    "become_mum",
    [
        lambda me, visitor: me.choose(nickname="Mum"),
        lambda me, visitor: merging.merge(me.player, visitor("Mum").player),
        lambda me, visitor: load(me, visitor("Mum").get("/stats/export.json").json()),
    ],
    ids=["chosen", "linked", "imported"],
)
def test_a_public_name_gives_way_to_one_chosen_for_the_group(link, me, visitor, become_mum):
    mum = join(visitor(), link, "Mum")
    become_mum(me, visitor)
    assert shown(mum, link) == shown(me, link) == ["Mum (2)", "Mum"]
    assert "For now, you appear as Mum (2)" in me.reads(link)
    assert "For now" not in join(mum, link, "Mum").reads(link)
    assert shown(join(me, link, "Gran"), link) == ["Gran", "Mum"]


def name_in_the_field(reader, link):
    return re.search(r'name="nickname"\s+value="([^"]*)"', reader.get(link).text)[1]


def test_a_challenge_never_shows_a_circles_name_unasked(me):
    make_circle(me, nickname="Mum")
    me.play(game=GAME)
    link = me.post("/challenge/", {"game": GAME}).url
    assert "Mum" not in me.get(link).text
    assert shown(join(me, link, "Jean"), link) == ["Jean"]


def test_only_someone_who_is_joining_is_offered_a_name_that_is_not_saved(me, visitor):
    make_circle(me, nickname="Mum")
    assert name_in_the_field(me, make_circle(me, "Work")) == ""
    assert name_in_the_field(me, make_circle(visitor(), "Choir")) == "Mum"


def test_a_generated_name_gives_way_after_the_admins_reset(link, me, visitor, admin_client):
    me.choose(nickname="Rude")
    generated = names.generated(me.player.pk)
    join(visitor(), link, generated)
    reset = {"action": "reset_nicknames", "_selected_action": me.player.pk}
    admin_client.post("/admin/stats/profile/", reset)
    assert shown(me, link) == [f"{generated} (2)", generated]


ALIKE = [
    ("Mum", "M\u200dum"),
    ("Mum", "Mum\u200c"),
    ("Mum", "Mu\ufe0fm"),
    ("Mum", "Mum\u034f"),
    ("Mum", "\u180eMUM"),
    ("Mum", "\uff2d\uff55\uff4d"),  # Full width.
    ("Mum", "\U0001d5acum"),  # A mathematical M.
    ("Mum", "\u041cum"),  # A Cyrillic one.
    ("Mum", "\u039cum"),  # A Greek one.
    ("Mary Ann", "MaryAnn"),
    ("Zoé", "Zoe\u200d\u0301"),
    ("Groß", "GROSS"),
    ("❤", "❤\ufe0f"),
    ("\u0639\u0644\u064a\u0627", "\u0639\u0640\u0644\u06cc\u0627"),  # Stretched, and in Persian.
]


@pytest.mark.parametrize(("one", "other"), ALIKE)
def test_names_that_look_alike_are_told_apart(one, other):
    assert names.told_apart([one, other]) == [one, f"{other} (2)"]


def test_a_name_that_looks_like_one_in_the_group_is_refused(link, visitor):
    join(visitor(), link, "Mum")
    answer = visitor().post(link, {"nickname": "M\u200dum"})
    assert (answer.status_code, "Someone here has that name" in answer.text) == (400, True)


def test_emoji_and_scripts_keep_their_joiners_and_their_differences(link, me, visitor):
    chosen = ["👩\u200d🚀", "👨\u200d🚀", "👩🏽\u200d🚀", flag("gbsct"), flag("gbwls"), "🏴"]
    chosen += ["ශ්\u200dරී", "علی\u200cرضا", "Zoe", "Zoé"]
    for name in chosen:
        join(visitor(), link, name)
    assert shown(me, link)[1:] == chosen


def test_a_number_that_somebody_chose_is_passed_over():
    shown = names.told_apart(["Mum", "mum", "Mum(2)", "MUM", "Mum (2)"])
    assert shown == ["Mum", "mum (3)", "Mum(2)", "MUM (4)", "Mum (2) (2)"]


def test_names_that_are_already_stored_are_told_apart_on_every_page(family, me):
    link, mum, ana, _ = family
    Member.objects.filter(nickname="Ana").update(nickname="Mum\u200d")
    second, seat = "Mum\u200d (2)", ana.player.member_seats.get()
    assert members(mum, link) == ["Mum", second, "Bob"]
    for page in ("", "leave/", f"remove/{seat.pk}/"):
        assert second in mum.reads(own(link, page))
    assert ana.get("/stats/export.json").json()["circles"][0]["nickname"] == "Mum\u200d"
    assert members(me, make_circle(me, "Work", nickname="Mum")) == ["Mum"]
