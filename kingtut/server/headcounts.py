"""How many sockets or connections each address holds open."""

from collections import Counter

from games.players import limits

REFUSAL_HEADERS = [(b"content-type", b"text/plain; charset=utf-8"), (b"retry-after", b"30")]


class Headcount:
    """Of this process alone, whose files and memory are at stake. Only its event loop may call."""

    def __init__(self, limit: limits.Limit) -> None:
        self.limit = limit
        self.refusal = f"Too many open {limit.name} from your network.".encode()
        self._held = Counter[str]()

    def admit(self, host: str) -> bool:
        """Count one more, unless the address is at its limit. `release` it when it closes."""
        network = limits.network_of(host)
        if 0 < self.limit.allowance <= self._held[network]:
            return False
        self._held[network] += 1
        return True

    def release(self, host: str) -> None:
        network = limits.network_of(host)
        self._held[network] -= 1
        if not self._held[network]:
            del self._held[network]
