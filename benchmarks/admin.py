"""How quick the admin's pages are after a large survey, with many games played."""

import random
import statistics
import time
import uuid
from argparse import ArgumentParser
from datetime import timedelta
from itertools import cycle

from benchmarks.crowd import cpu_seconds, fresh_server
from tests.support.player import Player
from tests.support.server import Server

SEARCHED = 200
GAMES_A_PLAYER = 10
POPULAR_DEALS = 200
DEALS = "/admin/games/deal/"


def fill(deals: int, games: int) -> None:
    """Runs in the server's shell. A few real findings are repeated, as searching all takes long."""
    from django.db import transaction
    from django.utils import timezone

    from games import engine, models
    from games.analysis.findings import examine
    from games.analysis.models import Survey

    now, chance = timezone.now(), random.Random(1)
    real = [examine(engine.KING_TUT, engine.Deal.numbered(n + 1)) for n in range(SEARCHED)]
    survey, findings = Survey.objects.create(first=1, last=deals), cycle(real)
    while numbers := survey.remaining[:500]:
        survey.advance([next(findings)._replace(code=str(n), number=n) for n in numbers], now)
    played = list(models.Deal.objects.values_list("pk", flat=True))
    popular = played[:POPULAR_DEALS]  # Half the games are on a few deals, as on the dailies.
    usual = {"moves": 50, "cleared": 20, "undos": 0, "elapsed_ms": 60_000, "local_date": now.date()}
    usual |= {"played": True, "helped": False, "given_up_at": now, "ended_on": now.date()}
    usual |= {"ended_at": now, "received_at": now}
    with transaction.atomic():
        players = models.Player.objects.bulk_create(
            models.Player() for _ in range(1 + games // GAMES_A_PLAYER)
        )
        models.Game.objects.bulk_create(
            models.Game(
                player=chance.choice(players),
                uuid=name,
                family=name,
                deal_id=chance.choice(chance.choice([played, popular])),
                started_at=now - timedelta(days=14 * chance.random()),
                status=chance.choice(["won", "stuck"]),
                **usual,
            )
            for name in (uuid.uuid4() for _ in range(games))
        )


def pages(deals: int) -> dict[str, str]:
    return {
        "Home": "/admin/",
        "List of deals": DEALS,
        "Its last page": f"{DEALS}?p={deals // 50}",
        "Filtered": f"{DEALS}?rules__exact=king-tut&verdict__exact=winnable&level__exact=easy",
        "Ready to approve": f"{DEALS}?standing=candidate",
        "Played by someone": f"{DEALS}?standing=played",
        "Sorted by effort": f"{DEALS}?o=-6",
        "Search by number": f"{DEALS}?q={deals}",
        "Search by words": f"{DEALS}?q=King+Tut+in+the+pool",
        "A deal": f"{DEALS}1/change/",
        "A survey": "/admin/review/survey/1/change/",
        "Overview": f"{DEALS}overview/",
        "CSV of every deal": f"{DEALS}export.csv",
    }


def measure(server: Server, admin: Player, path: str, repeats: int) -> tuple[float, float]:
    """The median wait and the mean processor time, in milliseconds."""
    waits, began = [], cpu_seconds(server)
    for _ in range(repeats):
        sent = time.perf_counter()
        answer = admin.get(path)
        waits.append(time.perf_counter() - sent)
        assert answer.status == 200, f"{path} answered {answer.status}"
    return 1000 * statistics.median(waits), 1000 * (cpu_seconds(server) - began) / repeats


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    with fresh_server(postgres=options.postgres) as server:
        script = f"from benchmarks.admin import fill; fill({options.deals}, {options.games})"
        server.manage("shell", "--no-imports", "--command", script)
        admin = Player(server)
        admin.log_in_as_admin()
        admin.get(DEALS)  # Loads the templates.
        for name, path in pages(options.deals).items():
            wait, cpu = measure(server, admin, path, options.repeats)
            print(f"{name:20} {wait:7.0f} ms  {cpu:7.0f} ms of CPU", flush=True)


if __name__ == "__main__":
    main()
