import socket
import uuid

import pytest

from tests.support.needs import missing
from tests.support.player import Player
from tests.support.server import prepared, serve

SITE = "https://tut.example.com"


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    env = {"KINGTUT_URL": SITE, "KINGTUT_LIMITS": "new-players=1"}
    with serve(prepared(tmp_path_factory.mktemp("data")), env=env) as server:
        yield server


def through_proxy(server, address):
    forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-For": address}
    return Player(server, {"Host": "tut.example.com", "Origin": SITE} | forwarded)


def test_the_deployment_checks_are_clean(proxied):
    assert "no issues (2 silenced)" in proxied.manage("check", "--deploy").stdout


def test_cookies_are_for_https_only(proxied):
    player = through_proxy(proxied, "203.0.113.1")
    answer = player.save(uuid.uuid4(), "draw")
    assert answer.status == 200
    player.post(
        f"/games/{uuid.uuid4()}/press/", {"rules": "giza", "deal": 1, "log": "", "do": "pause"}
    )
    assert {"kingtut_player", "kingtut_paused", "csrftoken"} <= player.cookies.keys()
    assert all(cookie["secure"] for cookie in player.cookies.values())


def test_https_is_required_of_this_host_alone(proxied):
    answer = through_proxy(proxied, "203.0.113.1").get("/rules/")
    assert answer.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_plain_http_is_sent_to_https(proxied):
    assert Player(proxied).get("/rules/").headers["Location"] == f"{SITE}/rules/"


def test_limits_count_the_client_and_not_the_proxy_or_a_claim(proxied):
    addresses = ["203.0.113.2", "203.0.113.3", "198.51.100.9, 203.0.113.2"]
    answers = [through_proxy(proxied, each).save(uuid.uuid4(), "draw") for each in addresses]
    assert [answer.status for answer in answers] == [200, 200, 429]


@pytest.mark.slow
def test_a_server_on_every_ipv6_address_knows_its_ipv4_proxy(tmp_path):
    if not socket.has_dualstack_ipv6():
        missing("IPv6")
    env = {"KINGTUT_URL": SITE, "KINGTUT_LIMITS": "new-players=1"}
    with serve(prepared(tmp_path), "--host", "::", env=env) as server:
        for address in ("203.0.113.1", "203.0.113.2"):
            assert through_proxy(server, address).save(uuid.uuid4(), "draw").status == 200


@pytest.mark.slow
def test_only_a_stated_proxy_is_believed(tmp_path):
    with serve(
        prepared(tmp_path), env={"KINGTUT_URL": SITE, "KINGTUT_PROXIES": "10.0.0.0/8"}
    ) as server:
        assert through_proxy(server, "203.0.113.1").get("/").status == 301
