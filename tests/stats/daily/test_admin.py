import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from games.deals.dailies import Kind
from games.models import Deal
from stats.daily import scheduling
from stats.daily.models import Daily, Entry, Profile
from tests.stats.daily.conftest import DAY, NOON, TODAY, words_in

pytestmark = pytest.mark.usefixtures("clock")


def act(client, model, action, *rows):
    chosen = {"action": action, "_selected_action": [row.pk for row in rows]}
    return words_in(client.post(f"/admin/stats/{model}/", chosen, follow=True))


@pytest.mark.parametrize(
    ("kind", "name"), [("pyramid", "Pyramid"), ("king-tut", "King Tut"), ("special", "Special")]
)
def test_the_coming_dailies_show_verdict_par_and_level(admin_client, kind, name):
    scheduling.hand_out_days(TODAY, TODAY + 3 * DAY, NOON)
    page = words_in(admin_client.get("/admin/stats/daily/"))
    deal = Daily.objects.get(date=TODAY + 5 * DAY, kind=kind).deal
    facts = f"{deal} Winnable {deal.par or '-'} {deal.get_level_display()}"
    assert f"Mon 2031-05-19 {name} {facts} Can be swapped" in page
    assert page.count("Published") == 12


@pytest.mark.parametrize("kind", Kind)
def test_only_an_unpublished_daily_can_be_swapped(admin_client, kind):
    admin_client.get("/admin/stats/daily/")
    published = scheduling.hand_out(TODAY + 4 * DAY, kind, NOON)
    coming = Daily.objects.get(date=TODAY + 5 * DAY, kind=kind)
    page = act(admin_client, "daily", "swap", published, coming)
    assert "2031-05-18 is published, so it cannot change" in page
    assert Daily.objects.get(pk=published.pk).deal == published.deal
    swapped = Daily.objects.get(pk=coming.pk).deal
    assert swapped != coming.deal
    assert (swapped.rules, swapped.level) == (coming.deal.rules, coming.deal.level)


def withdraw(client, *dailies):
    chosen = {"action": "withdraw", "_selected_action": [daily.deal_id for daily in dailies]}
    return words_in(client.post("/admin/games/deal/?standing=published", chosen, follow=True))


def test_a_published_daily_says_so_and_is_not_withdrawn(admin_client):
    today, tomorrow = (
        scheduling.hand_out(day, Kind.KING_TUT, NOON) for day in (TODAY, TODAY + DAY)
    )
    address = f"/admin/games/deal/{today.deal_id}/change/"
    page = admin_client.post(address, {"_withdraw": ""}, follow=True)
    assert "1 deal was not withdrawn: it is published as the daily of 2031-05-14." in words_in(page)
    assert "<h2>Published as the daily of 2031-05-14</h2>" in page.text
    assert 'name="_withdraw"' not in page.text
    listed = withdraw(admin_client, today, tomorrow)
    assert "they are published as dailies, from 2031-05-14 to 2031-05-15" in listed
    assert not Deal.objects.filter(withdrawn=True).exists()
    assert not LogEntry.objects.exists()


def test_a_published_daily_that_an_older_release_withdrew_says_that_it_is_published(admin_client):
    deal = scheduling.hand_out(TODAY, Kind.KING_TUT, NOON).deal
    Deal.objects.filter(pk=deal.pk).update(withdrawn=True)
    page = words_in(admin_client.get(f"/admin/games/deal/{deal.pk}/change/"))
    assert "Published as the daily of 2031-05-14" in page
    assert "Withdrawn" not in page


def test_a_daily_that_no_browser_has_had_is_withdrawn_and_replaced(admin_client):
    deal = scheduling.get_or_schedule(TODAY, Kind.KING_TUT, NOON).deal
    page = admin_client.post(f"/admin/games/deal/{deal.pk}/change/", {"_withdraw": ""}, follow=True)
    assert "Withdrawn from the dailies" in page.text
    assert scheduling.hand_out(TODAY, Kind.KING_TUT, NOON).deal != deal


@pytest.mark.parametrize("model", ["entry", "profile"])
def test_the_name_in_a_row_finds_it(admin_client, daily, visitor, model):
    players = [visitor("Nefer"), visitor(), visitor()]
    for player in players:
        player.choose(nickname="Nefer" if player is players[0] else "", off_board="on")
        player.play()
    for name in (player.entry.name for player in players):
        found = admin_client.get(f"/admin/stats/{model}/", {"q": name.lower()}).context["cl"]
        assert {row.name for row in found.result_list} == {name}


def test_moderation_is_recorded_without_the_players_name(admin_client, daily, visitor):
    me = visitor("Rude")
    me.play()
    for action in ("hide", "show", "show", "reset_nicknames"):
        act(admin_client, "entry", action, me.entry)
    assert [entry.object_repr for entry in LogEntry.objects.order_by("pk")] == [
        "Entries hidden: 1.",
        "Entries no longer hidden: 1.",
        "Nicknames reset: 1.",
    ]
    assert "Entries hidden: 1." in admin_client.get("/admin/records/").text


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
