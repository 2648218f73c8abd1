"""The socket that `serve` listens on, and the addresses that reach it."""

import ipaddress
import socket
import sys
from contextlib import suppress

import psutil

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}
"""For the two addresses that stand for all of this machine's."""


def bind(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    ipv4 = [info for info in found if info[0] == socket.AF_INET]
    family, kind, protocol, _, address = (ipv4 or found)[0]
    listener = socket.socket(family, kind, protocol)
    try:
        if sys.platform != "win32":  # There it would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:  # Systems differ on whether `::` takes IPv4 too.
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
    except OSError:
        listener.close()
        raise
    return listener


def with_mapped(networks: list[str]) -> list[str]:
    """Adds each IPv4 network as a socket on `::` sees it: 127.0.0.1 is ::ffff:127.0.0.1 there."""
    ipv4 = [each for each in map(ipaddress.ip_network, networks) if each.version == 4]
    return networks + [f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in ipv4]


def addresses(listener: socket.socket) -> list[str]:
    """What to type into a browser: on this machine first, then on its network."""
    bound, port = listener.getsockname()[:2]
    shown = reached_at(bound)
    if bound in _LOOPBACK_OF:
        lan = [each for each in shown if not (each.is_loopback or each.is_link_local)]
        shown = [ipaddress.ip_address(_LOOPBACK_OF[bound]), *lan]
    return [f"http://{in_url(address)}:{port}/" for address in shown]


def reached_at(bound: str) -> list[Address]:
    """This machine's addresses, as they are now, that lead to a socket bound to that one."""
    if bound not in _LOOPBACK_OF:
        return [ipaddress.ip_address(bound)]
    families = {socket.AF_INET, socket.AF_INET6} if bound == "::" else {socket.AF_INET}
    found = [info for interface in psutil.net_if_addrs().values() for info in interface]
    texts = [info.address.partition("%")[0] for info in found if info.family in families]
    return [ipaddress.ip_address(text) for text in texts]


def in_url(address: Address) -> str:
    return f"[{address}]" if address.version == 6 else str(address)


def allow_many_connections() -> None:
    """Each open ranking page holds a socket, and the usual soft limit is 256 or 1,024 files."""
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
