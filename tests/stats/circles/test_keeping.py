import pytest

from stats.circles.models import Circle, Member
from tests.stats.circles.conftest import members, own
from tests.stats.daily.conftest import TODAY


def removal(nickname):
    return f"remove/{Member.objects.get(nickname=nickname).pk}/"


def test_the_keeper_renames_and_removes(family):
    link, mum, ana, bob = family
    assert mum.post(own(link), {"name": "  The   Smiths "}).url == link
    assert "at most 24" in mum.post(own(link), {"name": "W" * 25}).text
    address = own(link, removal("Bob"))
    assert "Remove Bob?" in mum.reads(address)
    assert members(ana, link) == ["Mum", "Ana", "Bob"]
    settings, old = own(link), link
    for _ in range(2):
        assert mum.post(address).url == settings
    link = ana.get(old).url
    assert bob.post(old, {"nickname": "Bob"}).status_code == 404
    assert (members(ana, link), Circle.objects.get().name) == (["Mum", "Ana"], "The Smiths")
    assert bob.reads(own(link, f"live/{TODAY}/")) == "You are no longer in this circle."


def test_a_changed_link_keeps_the_members_and_lets_nobody_in(family, me):
    link, mum, ana, _ = family
    new = mum.post(own(link, "new-link/")).url
    assert members(ana, new) == ["Mum", "Ana", "Bob"]
    assert me.post(link, {"nickname": "Cy"}).status_code == 404
    assert (ana.get(link).url, new in me.get(link).text) == (new, False)


@pytest.mark.parametrize("action", ["", "new-link/", "delete/", "remove"])
def test_nobody_else_may(family, me, action):
    link, _, ana, _ = family
    address = own(link, removal("Bob") if action == "remove" else action)
    before = [*Circle.objects.values(), *Member.objects.values()]
    me.play("draw")
    assert ana.post(address, {"name": "Mine"}).status_code == 403
    assert me.post(address, {"name": "Mine"}).url == me.get(address).url == "/circles/"
    assert [*Circle.objects.values(), *Member.objects.values()] == before


def test_a_circle_outlives_its_maker_and_ends_with_its_last_member(family):
    link, mum, ana, bob = family
    leaving = own(link, "leave/")
    assert "Ana will keep it" in mum.reads(leaving)
    mum.post(leaving)
    assert ("Delete the circle" in ana.reads(own(link)), members(mum, link)) == (True, [])
    ana.post(leaving)
    assert "it will be deleted" in bob.reads(leaving)
    bob.post(leaving)
    assert not Circle.objects.exists()


def test_deleting_takes_no_game(family):
    link, mum, ana, _ = family
    ana.play()
    mum.post(own(link, "delete/"))
    assert (ana.get(link).status_code, Member.objects.count(), ana.entry.won) == (404, 0, True)


def test_the_admin_finds_a_circle_by_its_link_and_removes_it(family, me, admin_client):
    link, *_ = family
    me.post("/circles/", {"name": "Other"})
    listed = "/admin/circles/circle/"
    for words in (f"https://example.com{link}", "Ana", "fam"):
        [found] = admin_client.get(listed, {"q": words}).context["cl"].result_list
        assert (found.name, found.people) == ("Family", 3)
    page = admin_client.get(f"{listed}{found.pk}/change/")
    assert (page.status_code, found.code in page.text) == (200, False)
    fields = {"action": "delete_selected", "_selected_action": found.pk}
    assert "Ana" in admin_client.post(listed, fields).text
    admin_client.post(listed, fields | {"post": "yes"})
    assert [circle.name for circle in Circle.objects.all()] == ["Other"]
