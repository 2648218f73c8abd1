"""Every connection is to loopback. Only the Host header names anything else."""

import errno
import socket
import uuid
from types import SimpleNamespace

import psutil
import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from kingtut.server import hosts, network
from tests.support.needs import missing
from tests.support.player import TODAY, Player
from tests.support.server import PATIENCE, prepared, serve

STRANGERS = ["elsewhere.test", "203.0.113.9", "[2001:db8::9]", f"{socket.gethostname()}.a.test"]


@pytest.fixture(scope="module", params=["0.0.0.0", pytest.param("::", marks=pytest.mark.slow)])
def lan(request, tmp_path_factory):
    if request.param == "::" and not socket.has_dualstack_ipv6():
        missing("IPv6")
    folder, env = prepared(tmp_path_factory.mktemp("data")), {"KINGTUT_ALLOWED_HOSTS": "tut.test"}
    with serve(folder, "--host", request.param, env=env) as server:
        yield server


def test_it_answers_to_this_machines_addresses_and_names(lan):
    own = map(network.in_url, network.reached_at(lan.args[1]))
    short = socket.gethostname().partition(".")[0]
    for name in [*own, socket.gethostname(), f"{short}.local", "tut.test"]:
        host = f"{name}:{lan.port}"
        phone = Player(lan, {"Host": host, "Origin": f"http://{host}"})
        assert phone.save(uuid.uuid4(), "draw").status == 200
        assert not any(cookie["secure"] for cookie in phone.cookies.values())


@pytest.mark.parametrize("name", STRANGERS)
def test_any_other_is_refused_with_the_remedy(lan, name):
    answer = Player(lan).get("/", Host=name)
    assert answer.status == 400
    assert "KINGTUT_ALLOWED_HOSTS" in answer.text
    assert name not in answer.text
    assert f"{name!r}. If that is this site, set KINGTUT_URL" in lan.output


def test_sockets_follow_the_same_rule(lan):
    def opened(host):
        line = socket.create_connection(("127.0.0.1", lan.port), PATIENCE)
        return connect(f"ws://{host}/ws/daily/{TODAY}/", sock=line, origin=f"http://{host}")

    with opened(socket.gethostname()) as ours:
        assert ours.recv(PATIENCE)
    with pytest.raises(InvalidStatus, match="403"):
        opened("elsewhere.test")


def test_it_follows_a_change_of_address(client, settings, monkeypatch):
    def answers_after_moving_to(address, family=socket.AF_INET):
        card = [SimpleNamespace(family=family, address=address)]
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"wlan0": card})
        hosts.allow_own("::", "::")
        names = ["192.0.2.1", "192.0.2.2", "[fe80::1]"]
        return [
            each for each in names if client.get("/robots.txt", HTTP_HOST=each).status_code == 200
        ]

    settings.ALLOWED_HOSTS = []  # So that the fixture puts it back.
    assert answers_after_moving_to("192.0.2.1") == ["192.0.2.1"]
    assert answers_after_moving_to("192.0.2.2") == ["192.0.2.2"]
    assert answers_after_moving_to("fe80::1%wlan0", socket.AF_INET6) == ["[fe80::1]"]


def test_a_server_that_is_out_of_files_keeps_the_addresses_that_it_had(settings, monkeypatch):
    def out_of_files():
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(psutil, "net_if_addrs", out_of_files)
    settings.ALLOWED_HOSTS = ["192.0.2.1"]
    hosts.allow_own("0.0.0.0", "0.0.0.0")
    assert settings.ALLOWED_HOSTS == ["192.0.2.1"]
