"""Reads the environment. A wrong value raises `ImproperlyConfigured`, naming its variable.

django-environ parses the database's URL, but its casts would hide a host's slips: `bool` reads
"ture" as false, `list` keeps the space in "a, b", `dict` fails without naming the variable, and
a secret key that starts with "$" is taken for the name of another variable, and printed.
"""

import ipaddress
import os
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from kingtut import durability

SHORTEST_SECRET_KEY = 50
SQLITE_LOG_BYTES = 4 * 2**20
"""Past this size the write-ahead log is moved into the database, and cut back."""
NAMES_READ: set[str] = set()
"""The variables that the settings asked for, so that a check can point out any other."""


def text(name: str) -> str:
    NAMES_READ.add(name)
    return os.environ.get(name, "").strip()


def items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def boolean(name: str) -> bool:
    value = text(name).lower()
    if value in {"true", "yes", "on", "1"}:
        return True
    if value in {"false", "no", "off", "0", ""}:
        return False
    raise ImproperlyConfigured(f"{name} must be true or false, not {text(name)!r}.")


def data_folder(name: str) -> Path:
    folder = Path(text(name) or platformdirs.user_data_dir("kingtut", appauthor=False))
    with suppress(RuntimeError):  # An unknown user after the tilde: take it as written.
        folder = folder.expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). Set {name} to another."
        ) from None
    return folder.resolve()


def secret_key(name: str, file: Path) -> str:
    """The variable's value, or else the key in `file`, which the first run generates."""
    try:
        key = text(name) or _stored_key(file)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {file} ({error.strerror}). Set {name}.") from None
    if len(key) < SHORTEST_SECRET_KEY:
        source = name if text(name) else file
        raise ImproperlyConfigured(f"{source} must hold {SHORTEST_SECRET_KEY} characters or more.")
    return key


def _stored_key(file: Path) -> str:
    if not file.exists():
        with tempfile.NamedTemporaryFile("w", dir=file.parent) as draft:
            draft.write(secrets.token_urlsafe(SHORTEST_SECRET_KEY))
            draft.flush()
            os.fsync(draft.fileno())  # An empty key, after a power cut, would stop the site.
            # A link is atomic and never replaces, so processes that start together agree.
            with suppress(FileExistsError):
                os.link(draft.name, file)
    return file.read_text(encoding="ascii", errors="replace").strip()


def _url(name: str, schemes: set[str], example: str) -> SplitResult | None:
    if not text(name):
        return None
    with suppress(ValueError):
        url = urlsplit(text(name))
        if url.scheme in schemes and url.port != 0 and not _password_cut_short(url):
            return url
    # The value may hold a password, so it is not repeated.
    hint = " In a password, write / ? # [ ] as %2F %3F %23 %5B %5D." if "@" in text(name) else ""
    raise ImproperlyConfigured(f"{name} must look like {example}.{hint}")


def _password_cut_short(url: SplitResult) -> bool:
    """`redis://:12/ab@host` is a sound URL, for port 12 of this machine."""
    rest = url.path + url.query.partition("=")[0] + url.fragment
    return ":" in url.netloc and "@" not in url.netloc and "@" in rest


def _require_extra(name: str, module: str, extra: str) -> None:
    if not find_spec(module):
        raise ImproperlyConfigured(
            f"{name} needs the {extra} extra. In a checkout: pip install '.[{extra}]'"
        )


def site_url(name: str) -> SplitResult | None:
    url = _url(name, {"http", "https"}, "https://tut.example.com")
    if url and (not url.hostname or url.username or url.path.strip("/") or url.query):
        raise ImproperlyConfigured(f"{name} must be a scheme and a host, with no path.")
    return url


def hosts(name: str) -> list[str]:
    for host in items(name):
        if "/" in host or ":" in host.rpartition("]")[2]:
            raise ImproperlyConfigured(f"{name} takes bare host names, not {host!r}.")
    return items(name)


def networks(name: str) -> list[str]:
    try:
        return [str(ipaddress.ip_network(item, strict=False)) for item in items(name)]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name}: {error}.") from None


def database(name: str, default: Path) -> dict[str, Any]:
    example = "postgres://user:password@host:5432/name"
    url = _url(name, {"postgres", "postgresql", "sqlite"}, example)
    if not url:
        return _sqlite(default)
    config: dict[str, Any] = environ.Env.db_url_config(text(name))
    if config["NAME"] in {"", ":memory:"}:
        raise ImproperlyConfigured(f"{name} must name a database, as in {example}.")
    if url.scheme == "sqlite":
        return _sqlite(Path(config["NAME"]).resolve())
    _require_extra(name, "psycopg", "postgres")
    # Without the last three, a thread would wait many minutes for a machine that has vanished.
    waits = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
    waits |= {"keepalives_idle": 5, "keepalives_interval": 2}
    options = waits | config.get("OPTIONS", {})
    return config | {"OPTIONS": options, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def moved_mark(file: Path) -> Path:
    """An empty file, which says that the site in a SQLite database now lives in another."""
    return Path(f"{file.resolve()}-moved")


def refuse_if_moved(file: Path) -> None:
    if (mark := moved_mark(file)).exists():
        raise ImproperlyConfigured(
            f"The site in {file} has moved to another database, so set DATABASE_URL to that one. "
            f"To go back to the file on purpose, without what was played since, delete {mark}."
        )


def _sqlite(file: Path) -> dict[str, Any]:
    pragmas = [
        "PRAGMA journal_mode=WAL",
        durability.SQLITE_SYNCS,
        "PRAGMA wal_autocheckpoint=0",  # `kingtut.server.checkpoints` says why.
        f"PRAGMA journal_size_limit={SQLITE_LOG_BYTES}",
        # Otherwise what was erased stays on the free pages, and so in every later backup.
        "PRAGMA secure_delete=ON",
    ]
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(file),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that later writes fails at once if another got in first.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "; ".join(pragmas),
        },
    }


def redis_url(name: str) -> str:
    example = "redis://host:6379/0"
    if _url(name, {"redis", "rediss", "unix"}, example):
        _require_extra(name, "channels_redis", "redis")
        from redis import ConnectionPool

        try:
            ConnectionPool.from_url(text(name)).make_connection()  # This does not connect.
        except (TypeError, ValueError):
            raise ImproperlyConfigured(f"{name} must look like {example}.") from None
    return text(name)


def rate_limits(name: str) -> dict[str, int]:
    """`new-players=500,imports=0`: a count for each limit named, where 0 lifts it."""
    counts = {}
    for item in items(name):
        limit, _, count = item.partition("=")
        if not (count.isascii() and count.isdigit()):
            raise ImproperlyConfigured(f"{name} takes items like new-players=500, not {item!r}.")
        counts[limit] = int(count)
    return counts
