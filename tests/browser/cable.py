"""The network between a browser and the server: a loopback proxy that a test can cut or spoil."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tests.support.server import PATIENCE, Server

HOP_BY_HOP = {"connection", "content-length", "proxy-connection", "transfer-encoding"}


class Cable(ThreadingHTTPServer):
    """Whatever a request is addressed to, it goes to `server` and nowhere else."""

    request_queue_size = 128

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), Relay)
        self.server, self.url = server, f"http://127.0.0.1:{self.server_port}"
        self.seen = []
        """(method, path) of each request."""
        self.answered = []
        """(method, path, status) of each request that reached the server."""
        self.fault, self.path = None, "/"
        self.mended = threading.Event()

    def spoil(self, fault: Callable[["Relay"], None], path: str = "/") -> None:
        """Has `fault(relay)` deal with each request under `path`."""
        self.mended.clear()
        self.fault, self.path = fault, path

    def cut(self, path: str = "/") -> None:
        self.spoil(lambda relay: None, path)

    def mend(self) -> None:
        self.fault = None
        self.mended.set()

    def saves(self):
        return [status for _, path, status in self.answered if path.startswith("/games/")]


class Relay(BaseHTTPRequestHandler):
    """Speaks HTTP/1.0, so no connection outlives a cut."""

    def do_GET(self):
        cable = self.server
        self.path = urlsplit(self.path)._replace(scheme="", netloc="").geturl()
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        cable.seen.append((self.command, self.path))
        fault = cable.fault if self.path.startswith(cable.path) else None
        # Either end may have gone away, which is what these tests are about.
        with suppress(OSError):
            fault(self) if fault else self.reply(*self.forward())

    do_POST = do_GET  # noqa: N815

    def forward(self):
        server = self.server.server
        headers = {name: value for name, value in self.headers.items() if is_end_to_end(name)}
        headers["Host"] = urlsplit(server.url).netloc
        if "Origin" in headers:
            headers["Origin"] = server.url
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
            connection.request(self.command, self.path, self.body or None, headers)
            with connection.getresponse() as response:
                self.server.answered.append((self.command, self.path, response.status))
                return response.status, response.getheaders(), response.read()

    def reply(self, status, headers, body, share=1.0):
        self.send_response_only(status)
        for name, value in headers:
            if is_end_to_end(name):
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: int(len(body) * share)])

    def log_message(self, *args):
        pass


def is_end_to_end(header):
    return header.lower() not in HOP_BY_HOP


def hang(relay):
    relay.server.mended.wait(PATIENCE)


def stall_half_way(relay):
    relay.reply(*relay.forward(), share=0.5)
    hang(relay)


def lose_the_answer(relay):
    relay.forward()


def answer(status, text="", **headers):
    """Answers in the server's place, as a proxy or a hotel's network might."""
    fields = {"Content_Type": "text/html", **headers}
    pairs = [(name.replace("_", "-"), value) for name, value in fields.items()]
    return lambda relay: relay.reply(status, pairs, text.encode())


@contextmanager
def cable_to(server: Server) -> Iterator[Cable]:
    with Cable(server) as cable:
        thread = threading.Thread(target=cable.serve_forever, args=[0.02])
        thread.start()
        try:
            yield cable
        finally:
            cable.mend()
            cable.shutdown()
            thread.join()
