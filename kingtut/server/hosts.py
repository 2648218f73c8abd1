"""The names and addresses by which this machine is known, and so the only ones that it answers to.

Were it to answer to any, a page elsewhere could point its own name here and read the site.
"""

import ipaddress
import logging
import socket
import threading
from functools import cache

from django.conf import settings

from kingtut.server import network

logger = logging.getLogger("django.security.DisallowedHost")


def allow_own(asked: str, bound: str) -> None:
    """For a server that was asked to listen on one host, and so is bound to an address.

    Call it again to follow a change of address.
    """
    try:
        own = [network.in_url(address) for address in network.reached_at(bound)]
    except OSError:
        return  # Asking takes a file descriptor, and a crowd may have them all just now.
    if not ipaddress.ip_address(bound).is_loopback:
        own += _machine_names()
    if asked != bound and ":" not in asked:
        own.append(asked)
    settings.ALLOWED_HOSTS = [*settings.STATED_HOSTS, *own]


def log_refusal(host: str) -> None:
    logger.error(
        "Refused a request for the host %.200r. If that is this site, "
        "set KINGTUT_URL, or add the name to KINGTUT_ALLOWED_HOSTS.",
        host,
    )


def _machine_names() -> list[str]:
    name = socket.gethostname()
    short = name.partition(".")[0]
    return [name, short, f"{short}.local", *_name_in_dns()]


@cache
def _name_in_dns() -> list[str]:
    """Empty until the answer comes, since a network without DNS can take half a minute over it."""
    found: list[str] = []
    threading.Thread(target=lambda: found.append(socket.getfqdn()), daemon=True).start()
    return found
