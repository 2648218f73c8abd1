import pytest
from django.contrib.auth.models import Permission

from stats.daily.models import Daily, Entry, Profile
from tests.stats.daily.conftest import DAY, TODAY, words_in

pytestmark = pytest.mark.usefixtures("clock")


def act(client, model, action, *rows):
    chosen = {"action": action, "_selected_action": [row.pk for row in rows]}
    return words_in(client.post(f"/admin/stats/{model}/", chosen, follow=True))


def test_the_coming_dailies_show_verdict_par_and_level(admin_client):
    page = words_in(admin_client.get("/admin/stats/daily/"))
    deal = Daily.objects.get(date=TODAY + 5 * DAY).deal
    assert f"Mon 2031-05-19 {deal} Winnable {deal.par} Easy Can be swapped" in page
    assert page.count("Published") == 5


def test_only_an_unpublished_daily_can_be_swapped(admin_client):
    admin_client.get("/admin/stats/daily/")
    published, coming = (Daily.objects.get(date=TODAY + days * DAY) for days in (4, 5))
    page = act(admin_client, "daily", "swap", published, coming)
    assert "2031-05-18 is published, so it cannot change" in page
    assert Daily.objects.get(pk=published.pk).deal == published.deal
    swapped = Daily.objects.get(pk=coming.pk).deal
    assert (swapped != coming.deal, swapped.level) == (True, "easy")


def test_a_daily_cannot_be_edited_or_deleted(admin_client, daily):
    for page in ("change", "delete"):
        assert admin_client.post(f"/admin/stats/daily/{daily.pk}/{page}/").status_code == 403


def test_a_hidden_entry_stays_hidden_whatever_its_player_does(admin_client, daily, visitor):
    me = visitor("Rude")
    me.play("draw")
    act(admin_client, "entry", "hide", me.entry)
    me.choose(nickname="Ruder")
    me.play()
    assert (visitor().rows(), "The site has hidden this entry" in me.reads()) == ([], True)
    act(admin_client, "entry", "show", me.entry)
    assert [name for _, name, _ in visitor().rows()] == ["Ruder"]


def test_hiding_and_showing_respect_a_choice_to_stay_off(admin_client, daily, me):
    me.choose(off_board="on")
    me.play()
    for action in ("hide", "show"):
        act(admin_client, "entry", action, me.entry)
    assert me.entry.visibility == Entry.Visibility.OPTED_OUT


@pytest.mark.parametrize("model", [Entry, Profile])
def test_a_nickname_can_be_reset(admin_client, daily, visitor, model):
    visitor("Rude").play()
    act(admin_client, model._meta.model_name, "reset_nicknames", model.objects.get())
    assert "Rude" not in visitor().reads()


def test_staff_who_may_only_look_cannot_act(client, django_user_model, daily, me):
    me.play()
    user = django_user_model.objects.create(username="looker", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_entry"))
    client.force_login(user)
    assert me.entry.name in act(client, "entry", "hide", me.entry)
    assert me.entry.is_ranked
