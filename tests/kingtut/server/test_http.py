import socket
import uuid
from contextlib import ExitStack

import pytest
from django.conf import settings
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

from games.players import limits
from kingtut.release import fingerprint
from kingtut.server import streams
from kingtut.server.gateway import PAGE_THREADS
from tests.support.player import Player
from tests.support.server import PATIENCE

FORM = "application/x-www-form-urlencoded"


def raw(server, request):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    connection.sendall(request)
    return connection


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("js/engine/position.js", "br"),
        ("django_htmx/htmx-2.min.js", "br"),
        ("admin/css/base.css", "gzip"),
    ],
)
def test_static_files_are_compressed_and_cached_for_good(server, name, encoding):
    answer = Player(server).get(settings.STATIC_URL + name, Accept_Encoding=f"gzip, {encoding}")
    assert answer.headers["Content-Encoding"] == encoding
    assert "immutable" in answer.headers["Cache-Control"]


def test_an_unchanged_static_file_does_not_wait_on_the_downloads_thread(rf, tmp_path):
    (tmp_path / "a.js").touch()
    file = StaticFile(str(tmp_path / "a.js"), [("ETag", '"a"')])
    answer = WhiteNoiseMiddleware.serve(file, rf.get("/a.js", headers={"If-None-Match": '"a"'}))
    assert (answer.status_code, answer.streaming, streams.is_stream(answer)) == (304, True, False)


def test_the_version_follows_names_and_contents(tmp_path):
    file, versions = tmp_path / "a.js", []
    for text in ("one", "two", "one"):
        file.write_text(text)
        versions.append(fingerprint(tmp_path))
    file.rename(tmp_path / "b.js")
    assert versions[0] == versions[2]
    assert len({*versions, fingerprint(tmp_path)}) == 3


def test_pages_are_compressed(server):
    assert Player(server).get("/", Accept_Encoding="gzip").headers["Content-Encoding"] == "gzip"


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/nowhere/"])
def test_the_policy_allows_only_our_own_files(server, path):
    policy = Player(server).get(path).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    sources = {source for directive in policy.split(";") for source in directive.split()[1:]}
    assert sources == {"'self'", "'none'"}


def test_a_private_server_answers_only_to_its_own_names(server):
    assert Player(server).get("/", Host="localhost").status == 200
    assert Player(server).get("/", Host="elsewhere.test").status == 400


@pytest.mark.parametrize("chunked", [False, True])
def test_a_long_body_is_refused_in_words(server, chunked):
    body = b"x" * 20 * limits.MAX_BODY_BYTES
    answer = Player(server).request("POST", "/player/", iter([body]) if chunked else body)
    assert answer.status == 413
    assert "too large" in answer.text


def test_a_long_body_is_refused_before_it_is_sent(server):
    request = b"POST /player/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n"
    with raw(server, request) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_chunked_move_is_saved(server):
    player, game = Player(server), uuid.uuid4()
    player.get("/")
    chunks = iter([b"rules=king-tut&deal=1", b"&log=draw&elapsed_ms=5"])
    assert player.request("POST", f"/games/{game}/", chunks, Content_Type=FORM).status == 200
    assert player.stored_log(game) == "draw"


def test_stalled_uploads_hold_nobody_up(server):
    player = Player(server)
    player.get("/")
    with ExitStack() as stalled:
        for path in [f"/games/{uuid.uuid4()}/", "/player/"] * PAGE_THREADS:
            headers = {"Host": "localhost", "Content-Type": FORM, "Content-Length": 99}
            lines = [f"{name}: {value}" for name, value in (headers | player.credentials).items()]
            head = "\r\n".join([f"POST {path} HTTP/1.1", *lines, "", "rules="])
            stalled.enter_context(raw(server, head.encode()))
        assert player.save(uuid.uuid4(), "draw").status == 200
        assert player.get("/").status == 200


@pytest.mark.parametrize("target", [b"/?a=\xff\xe2", b"/\xff", b"/%ff", b"/%00", b"*", b"/?%"])
def test_an_odd_address_is_no_server_error(server, target):
    with raw(server, b"GET " + target + b" HTTP/1.1\r\nHost: localhost\r\n\r\n") as connection:
        assert int(connection.recv(12).split()[1]) < 500


@pytest.mark.parametrize(
    "parameter",
    [
        *(f"charset={name}" for name in ("rot13", "hex", "idna", "undefined", "unicode_escape")),
        *("charset*=nonsense''x", "charset*=undefined''x", "charset*=utf-8''%00"),
    ],
)
def test_a_content_type_that_cannot_be_read_is_refused(server, parameter):
    kind = f"text/plain; {parameter}"
    answer = Player(server).get("/?a=%ff", Content_Type=kind, Accept="text/html")
    assert answer.status == 400
    assert "cannot be read" in answer.text


@pytest.mark.parametrize("name", ["UTF-8", "latin1", "us-ascii", "no-such-thing"])
def test_a_usual_or_unknown_charset_is_let_through(server, name):
    assert Player(server).get("/?a=%ff", Content_Type=f"text/plain; charset={name}").status == 200


def test_a_header_that_trips_pythons_parser_is_no_server_error(server):
    """Python 3.15 can read it. Where the parser raises, the request is refused."""
    player = Player(server)
    assert player.get("/", Content_Type="text/plain; a*=1; a*0=2").status in (200, 400)
    player.get("/")
    body = b"--b\r\nContent-Disposition: form-data; a*=1; a*0=2\r\n\r\nx\r\n--b--\r\n"
    kind = "multipart/form-data; boundary=b"
    assert player.request("POST", "/player/", body, Content_Type=kind).status in (200, 400)


def test_a_players_key_stays_out_of_the_log(server):
    player = Player(server)
    assert player.save(uuid.uuid4(), "nonsense").status == 400
    assert player.get("/", Host="elsewhere.test").status == 400
    assert "elsewhere.test" in server.output
    assert player.cookies["kingtut_player"].value not in server.output
