"""Two servers that share a PostgreSQL and a Redis, and nothing else."""

import re
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import psutil
import psycopg
import pytest
from django.conf import settings
from redis import Redis
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from games.engine import KING_TUT, Deal, Position, format_log
from games.solver import solve
from kingtut.server import gateway, network
from stats.daily.pushes import group_of
from stats.live.rooms import CATCH_UP_SECONDS
from tests.support.player import TODAY, Player, rankings_socket
from tests.support.server import PATIENCE, Server, alive, prepared, wait_until
from tests.support.services import services

pytestmark = pytest.mark.slow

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


def solution(deal):
    return format_log(solve(Position.opening(KING_TUT, Deal.numbered(deal))).moves)


def read_until(words, socket, seconds):
    deadline = time.monotonic() + seconds
    while words not in socket.recv(deadline - time.monotonic()):
        pass


def listeners(redis, group):
    with Redis.from_url(redis.url) as client:
        return client.pubsub_channels(f"*{group}")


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
    log = solution(deal)
    with connect(rankings_socket(servers[0]), proxy=None) as socket:
        assert "Nefertari" not in socket.recv(PATIENCE)
        # Past this, the socket's process would look for itself, which proves nothing of Redis.
        deadline = time.monotonic() + CATCH_UP_SECONDS
        time.sleep(IDLE_SECONDS)
        assert winner.save(uuid.uuid4(), log, deal).status == 200
        assert "Nefertari" in socket.recv(deadline - time.monotonic())


def test_a_circle_and_a_challenge_are_live_across_both(servers, shared, address):
    mum, ana = (Player(server, address) for server in servers)
    deal, game = mum.todays_deal(), uuid.uuid4()
    log = solution(deal)
    assert mum.save(game, log, deal).status == 200
    circle = mum.post("/circles/", {"name": "Family"}).headers["Location"]
    challenge = mum.post("/challenge/", {"game": game}).headers["Location"]
    for link in (circle, challenge):
        assert ana.post(link, {"nickname": "Ana"}).status == 302

    def watching(link):
        [path] = re.findall('data-socket="([^"]+)"', mum.get(link).text)
        url = f"ws://127.0.0.1:{servers[0].port}{path}"
        with pytest.raises(InvalidStatus):
            connect(url, proxy=None)
        return connect(url, additional_headers=mum.credentials, proxy=None)

    with watching(circle) as boards, watching(challenge) as race:
        assert " of 28 cards" not in boards.recv(PATIENCE)
        assert "Yet to play" in race.recv(PATIENCE)
        wait_until(lambda: listeners(shared.redis, group_of(TODAY)), "the room to subscribe")
        assert ana.save(uuid.uuid4(), log.rpartition(" ")[0], deal).status == 200
        read_until(" of 28 cards", boards, CATCH_UP_SECONDS / 2)
        read_until("Playing: 2", race, PATIENCE)


def test_moves_wait_while_the_database_is_away(servers, shared, address):
    player, game = Player(servers[0], address), uuid.uuid4()
    player.save(game, "draw")
    with shared.database.stopped():
        refused = player.save(game, "draw draw")
        assert (refused.status, refused.headers["Retry-After"]) == (503, "2")
        assert player.get("/healthz").status == 503
        page = player.get("/", Accept="text/html")
        assert (page.status, page.headers.get_content_type()) == (503, "text/html")
    assert player.save(game, "draw draw").status == 200
    assert player.stored_log(game) == "draw draw"


def test_a_paused_database_is_an_outage_and_files_are_still_served(servers, shared, address):
    player, game = Player(servers[0], address), uuid.uuid4()
    player.save(game, "draw")
    pages = ["/healthz", *["/stats/"] * (gateway.PAGE_THREADS + 1)]
    with ThreadPoolExecutor(len(pages) + 1) as pool, shared.database.paused():
        answers = [pool.submit(player.get, page, Accept="text/html") for page in pages]
        answers.append(pool.submit(player.save, game, "draw draw"))
        assert {answer.result().status for answer in answers} == {503}
        assert "Back in a moment" in answers[1].result().text
        assert player.get(f"{settings.STATIC_URL}js/engine/cards.js").status == 200
    wait_until(lambda: player.get("/healthz").status == 200, "the server to recover")
    assert player.save(game, "draw draw draw").status == 200
    assert player.stored_log(game) == "draw draw draw"
    assert servers[0].output.count("the database does not answer") == 1


def test_a_slow_statement_is_no_outage(servers, shared, address):
    player = Player(servers[0], address)
    login = {"username": "nobody", "password": "nothing"}
    slow = "SELECT 1 FROM pg_locks WHERE NOT granted AND waitstart < clock_timestamp() - %s"
    long = timedelta(seconds=gateway.SILENT_SECONDS + 4 * gateway.LOOK_SECONDS)
    with ThreadPoolExecutor() as pool, psycopg.connect(shared.database.url) as other:
        other.execute("LOCK TABLE auth_user")
        answer = pool.submit(player.post, "/admin/login/", login)
        wait_until(lambda: other.execute(slow, [long]).fetchone(), "the statement to grow slow")
    assert answer.result().status == 200


def test_without_redis_play_goes_on_and_sockets_close_until_it_is_back(servers, shared, address):
    server = servers[0]
    player, game = Player(server, address), uuid.uuid4()
    deal = player.todays_deal()
    with connect(rankings_socket(server), proxy=None) as socket:
        socket.recv(PATIENCE)
        with shared.redis.stopped():
            assert player.save(game, "draw", deal).status == 200
            assert player.get("/daily/rankings/").status == 200
            newcomers = [Player(server, address).save(uuid.uuid4(), "draw") for _ in range(2)]
            assert [answer.status for answer in newcomers] == [200, 429]
            with pytest.raises(ConnectionClosed, match="1013"):
                read_until("the socket closes", socket, CATCH_UP_SECONDS)
            with pytest.raises(InvalidStatus):
                connect(rankings_socket(server), proxy=None)
    assert player.stored_log(game, deal) == "draw"

    wait_until(lambda: "Redis is back" in server.output, "the server to find Redis")
    with connect(rankings_socket(server), proxy=None) as socket:
        socket.recv(PATIENCE)
        wait_until(lambda: listeners(shared.redis, group_of(TODAY)), "the room to subscribe")
        player.post("/daily/rankings/", {"nickname": "Hatshepsut"})
        assert player.save(game, "draw undo " + solution(deal), deal).status == 200
        read_until("Hatshepsut", socket, CATCH_UP_SECONDS / 2)
    about_redis = [line for line in server.output.splitlines() if "redis" in line.lower()]
    assert len(about_redis) == 2, server.output


def test_killing_a_server_frees_its_port_from_every_worker(servers):
    """Comes last, as it leaves that server dead."""
    server = servers[1]
    children = psutil.Process(server.process.pid).children()
    assert len(children) >= 3
    server.kill()
    wait_until(lambda: not any(map(alive, children)), "the orphans to end")
    network.bind("127.0.0.1", server.port).close()
