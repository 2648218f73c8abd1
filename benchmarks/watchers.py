"""How long a new result takes to reach the last of many ranked players who watch large boards.

They are spread over the three dailies and all the languages. Wins keep coming on each board in
turn, so that some arrive at the worst moment. Each is at par, and so changes nearly every place on
its board. The clock starts when the winning move is sent.
"""

import asyncio
import json
import re
import statistics
import sys
import time
import uuid
from argparse import ArgumentParser, Namespace

from benchmarks.audience import Watcher, audience
from benchmarks.crowd import cpu_seconds, fresh_server, megabytes
from games.deals.dailies import Kind
from games.engine import Deal, Position, Rules, format_log
from games.solver import solve
from kingtut.server.network import allow_many_connections
from tests.support.player import TODAY, Player
from tests.support.server import Server

MOST_SECONDS = 2
SECONDS_BETWEEN_WINS = 0.35
KINDS = list(Kind)
LANGUAGES = ["en-gb", "es", "fr", "de", "pt-br", "ar"]
FILL = """
import hashlib, random
from benchmarks.filling import add_entries, settle
for place, daily in enumerate(Daily.objects.filter(date="{today}").in_order()):
    add_entries(daily, {entries}, random.Random(1))
    entries = daily.entries.order_by("pk")[:{watchers}]
    for number, entry in zip(range(place, {watchers}, 3), entries):
        digest = hashlib.sha256(b"%064x" % number).hexdigest()
        PlayerKey.objects.create(player_id=entry.player_id, digest=digest)
settle()
"""


def players_in(html: str) -> int:
    """The largest number in the words on how many have played, however it is grouped."""
    found = re.search(r'id="turnout">([^<]*)<', html)
    assert found, html
    return max(map(int, re.findall(r"\d+", re.sub(r"(?<=\d)\D(?=\d{3})", "", found[1]))))


def winning_saves(server: Server) -> list[dict[str, object]]:
    """The form of a shortest win, for each of today's dailies."""
    feed = json.loads(Player(server).get(f"/today/{TODAY}/deals.json").text)[str(TODAY)]
    saves = []
    for kind in KINDS:
        rules, deal = feed[kind]["rules"], feed[kind]["deal"]
        line = solve(Position.opening(Rules.named(rules), Deal.parse(deal)), par=True).moves
        saves.append({"rules": rules, "deal": deal, "log": format_log(line), "local_date": TODAY})
    return saves


async def seconds_to_show(watchers: list[Watcher], players: int, sent_at: float) -> float:
    for watcher in watchers:
        await watcher.sees(lambda html: players_in(html) >= players)
    return time.perf_counter() - sent_at


async def run(server: Server, options: Namespace) -> bool:
    saves = winning_saves(server)
    server.manage("shell", "--command", FILL.format(today=TODAY, **vars(options)))
    winners = [Player(server) for _ in range(options.wins)]
    for winner in winners:
        winner.get("/player/")
    cookies = [{"Cookie": f"kingtut_player={number:064x}"} for number in range(options.watchers)]

    boards = [f"{kind}/?language={language}" for language in LANGUAGES for kind in KINDS]

    async with audience(server, cookies, boards) as watchers:
        began, cpu, waits = time.perf_counter(), cpu_seconds(server), []
        for number, winner in enumerate(winners):
            earlier, board = divmod(number, len(KINDS))
            watching, players = watchers[board :: len(KINDS)], options.entries + earlier + 1
            sent_at = time.perf_counter()
            answer = await asyncio.to_thread(winner.post, f"/games/{uuid.uuid4()}/", saves[board])
            assert answer.status == 200, answer.text
            waits.append(asyncio.create_task(seconds_to_show(watching, players, sent_at)))
            await asyncio.sleep(SECONDS_BETWEEN_WINS)
        seconds = await asyncio.gather(*waits)
        cores = (cpu_seconds(server) - cpu) / (time.perf_counter() - began)
        dropped, memory = sum(watcher.dropped for watcher in watchers), megabytes(server)
    size = statistics.mean(len(watcher.latest.encode()) for watcher in watchers)
    print(
        f"{options.watchers:,} watchers, {options.entries:,} entries a board, {options.wins} wins"
    )
    print(f"Shown to all in {statistics.median(seconds):.2f} s, and {max(seconds):.2f} s at worst.")
    print(f"The web took {cores:.2f} of a core and {memory:.0f} MB.")
    print(f"A message is {size / 1000:.1f} kB. Sockets dropped: {dropped}.")
    return max(seconds) < MOST_SECONDS and not dropped


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--watchers", type=int, default=1000)
    parser.add_argument("--entries", type=int, default=33_333, help="on each board")
    parser.add_argument("--wins", type=int, default=60)
    parser.add_argument("--postgres", action="store_true", help="use PostgreSQL and Redis")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    allow_many_connections()
    with fresh_server(options.postgres, options.workers) as server:
        passed = asyncio.run(run(server, options))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
