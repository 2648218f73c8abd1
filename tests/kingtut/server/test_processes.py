import signal
import uuid

import psutil
import pytest
from django.conf import settings

from tests.support.player import Player
from tests.support.server import Server, alive, prepared, serve, wait_until


def worker_of(server, besides=None):
    def find():
        children = psutil.Process(server.process.pid).children()
        return [each for each in children if each != besides and alive(each)]

    return wait_until(find, "a task worker")[0]


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_and_its_worker_cleanly(tmp_path, sent):
    with serve(prepared(tmp_path)) as server:
        assert f"{server.url}/" in server.output
        worker = worker_of(server)
        server.process.send_signal(sent)
        assert server.process.wait() == 0
        assert not alive(worker)


def test_a_dead_worker_is_replaced_and_a_killed_server_loses_nothing(tmp_path):
    with serve(prepared(tmp_path)) as server:
        first = worker_of(server)
        first.kill()
        second = worker_of(server, besides=first)
        player, game = Player(server), uuid.uuid4()
        assert player.save(game, "draw draw").status == 200

        server.kill()
        wait_until(lambda: not alive(second), "the orphaned worker to end")
        server.start()
        assert player.stored_log(game) == "draw draw"


def test_a_server_on_the_lan_answers_to_any_name(tmp_path):
    with serve(prepared(tmp_path), "--host", "0.0.0.0") as server:
        host = f"192.168.1.20:{server.port}"
        phone = Player(server, {"Host": host, "Origin": f"http://{host}"})
        assert phone.save(uuid.uuid4(), "draw").status == 200
        assert not any(cookie["secure"] for cookie in phone.cookies.values())


class DevelopmentServer(Server):
    def command_line(self):
        return [*self.command, "runserver", "--noreload", str(self.port)]


def test_runserver_is_in_debug_and_serves_the_static_folder(tmp_path):
    server = DevelopmentServer(tmp_path)
    server.manage("migrate")
    try:
        server.start()
        player = Player(server)
        assert player.save(uuid.uuid4(), "draw").status == 200
        assert player.get(f"{settings.STATIC_URL}js/engine/cards.js").status == 200
        assert "DEBUG = True" in player.get("/nowhere/").text
        assert not (tmp_path / "static").exists()
    finally:
        server.stop()
