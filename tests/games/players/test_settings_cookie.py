import re

import pytest

from games.players.preferences import COOKIE
from games.players.settings_cookie import REVISION_COOKIE
from tests.games.calls import save

pytestmark = pytest.mark.django_db


@pytest.fixture
def client(client):
    client.cookies.load({COOKIE: "contrast=on", REVISION_COOKIE: "3"})
    return client


def test_each_personal_answer_renews_the_settings_with_their_revision(client):
    for answer in (client.get("/stats/"), client.get("/player/"), save(client, "Kh")):
        settings, revision = answer.cookies[COOKIE], answer.cookies[REVISION_COOKIE]
        assert (settings.value, revision.value) == ("rules=king-tut&contrast=on", "3")
        assert settings["max-age"] == revision["max-age"] == 34_560_000


def test_settings_that_have_gone_are_left_for_their_copy_to_restore(client):
    del client.cookies[COOKIE]
    assert COOKIE not in client.get("/stats/").cookies
    assert client.get("/play/pyramid/").cookies[REVISION_COOKIE].value == "0"


def test_renewal_gives_way_to_a_view_that_changes_the_settings(client):
    chosen = client.post("/settings/", {"colour": "onyx"}).cookies[COOKIE].value
    assert "colour=onyx" in chosen
    assert "contrast" not in chosen


@pytest.mark.parametrize(
    "address",
    ["/rules/", "/nowhere/", "/play/golf/", "/daily/soon/", "/solver/", "/stats/link/", "/stats/"],
)
def test_every_page_follows_the_settings(client, address):
    page = client.get(address)
    assert 'data-pref-contrast="on"' in page.text
    assert "Cookie" in page["Vary"]


def test_saving_the_form_leaves_the_lens_as_it_was(client):
    client.cookies[COOKIE] = "rules=king-tut&lens=on&large=on"
    saved = client.post("/settings/", {"colour": "onyx"}).cookies[COOKIE].value
    assert "lens=on" in saved
    assert "large" not in saved


def test_settings_offers_only_the_won_table_in_use_and_saving_it_keeps_what_was_won(client):
    client.cookies[COOKIE] = "colour=nile&back=cat"
    form = client.get("/settings/").text
    offered = re.findall(r'<label data-pref-colour="(\w+)"\s+(?:data-treasure\s+)?>', form)
    assert offered[5:] == ["sand", "nile"]
    assert 'value="cat"' not in form
    saved = client.post("/settings/", {"clock": "on"}).cookies[COOKIE].value
    assert "colour=nile" in saved
    assert "back=cat" in saved


def test_whoever_had_the_indicator_gets_the_guide_and_can_turn_it_off(client):
    client.cookies[COOKIE] = "rules=king-tut&indicator=on"
    page = client.get("/stats/")
    assert 'data-pref-guide="on"' in page.text
    assert page.cookies[COOKIE].value == "rules=king-tut&guide=on"
    assert client.post("/settings/", {}).cookies[COOKIE].value.count("guide") == 0
