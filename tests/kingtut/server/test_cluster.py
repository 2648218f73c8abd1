"""Two servers that share a PostgreSQL and a Redis, and nothing else."""

import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest
from websockets.sync.client import connect

from games.engine import KING_TUT, Deal, Position, format_log
from games.solver import solve
from kingtut.server import network
from stats.daily.rooms import CATCH_UP_SECONDS
from tests.support.player import Player, rankings_socket
from tests.support.server import PATIENCE, Server, alive, prepared, wait_until
from tests.support.services import services

IDLE_SECONDS = 6
"""Longer than the five seconds after which Redis's list-based layer drops a socket."""


@pytest.fixture(scope="module")
def shared():
    with services() as both:
        yield both


@pytest.fixture(scope="module")
def servers(shared, tmp_path_factory):
    """They start together on an empty database, so they must take turns to migrate."""
    env = shared.env | {"KINGTUT_LIMITS": "new-players=2", "KINGTUT_SECRET_KEY": "shared" * 9}
    both = [
        Server(prepared(tmp_path_factory.mktemp("data")), "--workers", n, env=env) for n in "12"
    ]
    try:
        with ThreadPoolExecutor() as pool:
            list(pool.map(Server.start, both))
        yield both
    finally:
        for server in both:
            server.stop()
    for server in both:
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def address():
    """A network of this test's own, so that no test spends another's allowance."""
    unique = uuid.uuid4().hex
    return {"X-Forwarded-For": f"2001:db8:{unique[:4]}:{unique[4:8]}::1"}


@contextmanager
def away(service):
    service.stop()
    try:
        yield
    finally:
        service.start()


def test_a_game_and_the_daily_are_the_same_on_both(servers, address):
    player, game = Player(servers[0], address), uuid.uuid4()
    assert player.save(game, "draw").status == 200
    daily = player.todays_deal()
    player.server = servers[1]
    assert player.stored_log(game) == "draw"
    assert player.todays_deal() == daily


def test_limits_are_counted_across_both(servers, address):
    answers = [Player(server, address).save(uuid.uuid4(), "draw") for server in servers * 2]
    assert [answer.status for answer in answers] == [200, 200, 429, 429]


def test_a_win_on_one_reaches_an_idle_socket_on_the_other(servers, address):
    winner = Player(servers[1], address)
    deal = winner.todays_deal()
    winner.post("/daily/rankings/", {"nickname": "Nefertari"})
    position = Position.opening(KING_TUT, Deal.numbered(deal))
    log = format_log(solve(position).moves)
    with connect(rankings_socket(servers[0]), proxy=None) as socket:
        assert "Nefertari" not in socket.recv(PATIENCE)
        # Past this, the socket's process would look for itself, which proves nothing of Redis.
        deadline = time.monotonic() + CATCH_UP_SECONDS
        time.sleep(IDLE_SECONDS)
        assert winner.save(uuid.uuid4(), log, deal).status == 200
        assert "Nefertari" in socket.recv(deadline - time.monotonic())


def test_moves_wait_while_the_database_is_away(servers, shared, address):
    player, game = Player(servers[0], address), uuid.uuid4()
    player.save(game, "draw")
    with away(shared.database):
        refused = player.save(game, "draw draw")
        assert (refused.status, refused.headers["Retry-After"]) == (503, "2")
        assert player.get("/healthz").status == 503
        page = player.get("/", Accept="text/html")
        assert (page.status, page.headers.get_content_type()) == (503, "text/html")
    assert player.save(game, "draw draw").status == 200
    assert player.stored_log(game) == "draw draw"


def test_play_goes_on_while_redis_is_away(servers, shared, address):
    player, game = Player(servers[0], address), uuid.uuid4()
    deal = player.todays_deal()
    with connect(rankings_socket(servers[0]), proxy=None) as socket, away(shared.redis):
        socket.recv(PATIENCE)
        assert player.save(game, "draw", deal).status == 200
        assert player.get("/daily/rankings/").status == 200
        newcomers = [Player(servers[0], address).save(uuid.uuid4(), "draw") for _ in range(2)]
        assert [answer.status for answer in newcomers] == [200, 429]
    assert player.stored_log(game, deal) == "draw"
    with connect(rankings_socket(servers[0]), proxy=None) as socket:
        assert socket.recv(PATIENCE)


def test_killing_a_server_frees_its_port_from_every_worker(servers):
    """Comes last, as it leaves that server dead."""
    server = servers[1]
    children = psutil.Process(server.process.pid).children()
    assert len(children) >= 3
    server.kill()
    wait_until(lambda: not any(map(alive, children)), "the orphans to end")
    network.bind("127.0.0.1", server.port).close()
