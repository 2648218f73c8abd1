"""What a move on the daily costs beside a casual one, in CPU time of the server and its database.

Every game is a shortest win, sent move by move. No game gets further more often, and those are the
moves that look for the best try. The kinds take turns, so that a change in the machine's speed
falls on all alike.
"""

import asyncio
import re
import sys
import uuid
from argparse import ArgumentParser, Namespace
from collections import Counter
from datetime import timedelta

from benchmarks.crowd import (
    Line,
    Tally,
    cpu_seconds,
    fresh_server,
    move,
    services_cpu_seconds,
    shortest_win,
)
from tests.support.player import TODAY, Player
from tests.support.server import Server

MOST_RATIO = 1.5
CASUAL_DEAL = 28
FILL = "from benchmarks.filling import *; add_tries({games}, {count}); settle()"


def deal_of(server: Server, days_ago: int) -> int:
    page = Player(server).get(f"/daily/{TODAY - timedelta(days_ago)}/").text
    return int(re.findall(r'data-deal="(\d+)"', page)[0])


def player_with_a_try(server: Server, deal: int, log: str) -> tuple[dict[str, str], str]:
    player, game = Player(server), uuid.uuid4()
    assert player.save(game, log, deal).status == 200
    return player.credentials, str(game)


async def play(server: Server, credentials: dict[str, str], deal: int) -> Tally:
    actions = shortest_win(deal)
    tally, game = Tally(), uuid.uuid4()
    line = Line(server, tally)
    for count in range(1, len(actions) + 1):
        assert await line.succeeds(move(credentials, game, deal, " ".join(actions[:count])))
    line.close()
    return tally


def measure(server: Server, options: Namespace) -> dict[str, float]:
    """Milliseconds for a move of each kind."""
    busy = f"The daily, after {options.tries:,} tries"
    beaten = f"The daily, after {options.tries:,} wins"
    deals = {
        "Casual": CASUAL_DEAL,
        "The daily": deal_of(server, 0),
        busy: deal_of(server, 0),
        beaten: deal_of(server, 0),
        "A daily that was missed": deal_of(server, 2),
        "A daily that is final": deal_of(server, 30),
    }
    # The first round only warms up.
    rounds = range(options.games + 1)
    logs = dict.fromkeys(deals, "draw undo") | {beaten: " ".join(shortest_win(deals[beaten]))}
    players = {
        kind: [player_with_a_try(server, deal, logs[kind]) for _ in rounds]
        for kind, deal in deals.items()
    }
    tried = [game for _credentials, game in players[busy] + players[beaten]]
    server.manage("shell", "--command", FILL.format(games=tried, count=options.tries - 1))
    seconds, moves = dict.fromkeys(deals, 0.0), Counter[str]()
    for number in rounds:
        for kind, deal in deals.items():
            began = cpu_seconds(server) + services_cpu_seconds()
            tally = asyncio.run(play(server, players[kind][number][0], deal))
            if number:
                seconds[kind] += cpu_seconds(server) + services_cpu_seconds() - began
                moves[kind] += len(tally.seconds)
    return {kind: 1000 * seconds[kind] / moves[kind] for kind in deals}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="of each kind (%(default)s)")
    parser.add_argument("--tries", type=int, default=4000)
    parser.add_argument("--postgres", action="store_true", help="use PostgreSQL and Redis")
    options = parser.parse_args()
    with fresh_server(options.postgres) as server:
        costs = measure(server, options)
    for kind, cost in costs.items():
        print(f"{kind:32} {cost:6.2f} ms of CPU  {cost / costs['Casual']:5.2f} times")
    sys.exit(max(costs.values()) > MOST_RATIO * costs["Casual"])


if __name__ == "__main__":
    main()
