"""A real `kingtut serve` on loopback, for tests and benchmarks."""

import hashlib
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from functools import cache
from http.client import HTTPConnection
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil

from kingtut.release import fingerprint

ROOT = Path(__file__).resolve().parents[2]
KINGTUT = (sys.executable, str(ROOT / "manage.py"))
FIRST_STARTS = ROOT / ".pytest_cache/first-starts" / Path(sys.prefix).name
PATIENCE = 120
T = TypeVar("T")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(condition: Callable[[], T], what: str, patience: int = PATIENCE) -> T:
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


def alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server:
    """Uses SQLite, no Redis and no rate limits, unless `env` says otherwise."""

    process: subprocess.Popen[bytes]
    patience = PATIENCE

    def __init__(
        self,
        data_dir: Path | str,
        *args: str,
        env: dict[str, str] | None = None,
        port: int | None = None,
        command: Sequence[str] = KINGTUT,
    ) -> None:
        self.data_dir, self.args, self.command = Path(data_dir), args, command
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        ours = ("KINGTUT_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env |= {"KINGTUT_DATA_DIR": str(data_dir), "KINGTUT_LIMITS": "all=0", **(env or {})}
        self.log = self.data_dir / f"server-{self.port}.log"

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def command_line(self) -> list[str]:
        return [*self.command, "serve", "--port", str(self.port), *self.args]

    @contextmanager
    def running(self) -> Iterator[Self]:
        """Fails if it printed a traceback."""
        try:
            self.start()
            yield self
        finally:
            self.stop()
        assert "Traceback" not in self.output, self.output

    def start(self) -> None:
        self.data_dir.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command_line(), env=self.env, cwd=self.data_dir, stdout=log, stderr=log
            )
        wait_until(self._is_up, "the server to start", self.patience)

    def _is_up(self) -> bool:
        assert self.process.poll() is None, f"The server ended:\n{self.output}"
        try:
            with closing(HTTPConnection("127.0.0.1", self.port, timeout=5)) as connection:
                connection.request("GET", "/healthz")
                with connection.getresponse() as response:
                    return response.status == 200
        except OSError:
            return False

    def stop(self) -> None:
        if hasattr(self, "process"):
            self.process.terminate()
            try:
                self.process.wait(PATIENCE)
            finally:
                self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def manage(
        self, *args: object, check: bool = True, input: str | None = None
    ) -> subprocess.CompletedProcess[str]:
        """Runs `kingtut *args` on the same data, and returns the `CompletedProcess`."""
        result = subprocess.run(
            [*self.command, *map(str, args)],
            env=self.env,
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=5 * PATIENCE,
        )
        assert not (check and result.returncode), result.stdout + result.stderr
        return result


def _site_version() -> str:
    """Changes with anything that could change what a first start leaves behind."""
    packages = [ROOT / name for name in ("kingtut", "games", "stats")]
    parts = [
        fingerprint(*packages, pattern="*.py"),
        fingerprint(ROOT / "static"),
        # Not its `__pycache__`, which changes between one worker's look and the next's.
        fingerprint(ROOT / "games/deals/catalogue", pattern="*.gz"),
        *sorted(f"{each.name} {each.version}" for each in distributions()),
    ]
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:12]


@cache
def _first_start() -> Path:
    """The data folder that a server leaves after its first start, kept until the site changes."""
    kept = FIRST_STARTS / _site_version()
    if kept.is_dir():
        return kept
    FIRST_STARTS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=FIRST_STARTS, prefix=".") as scratch:
        with serve(Path(scratch, "data")) as server:
            pass
        try:
            server.data_dir.rename(kept)
        except OSError:
            if not kept.is_dir():  # Otherwise another process got there first.
                raise
    for outdated in set(FIRST_STARTS.glob("[!.]*")) - {kept}:
        shutil.rmtree(outdated, ignore_errors=True)
    return kept


def prepared(folder: Path) -> Path:
    """Spares a server the seconds that it takes to migrate and to compress its static files."""
    private = shutil.ignore_patterns("secret-key", "*.log")
    return shutil.copytree(_first_start(), folder, ignore=private, dirs_exist_ok=True)


def serve(data_dir: Path | str, *args: str, **options: Any) -> AbstractContextManager[Server]:
    return Server(data_dir, *args, **options).running()
