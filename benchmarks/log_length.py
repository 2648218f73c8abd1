"""What one more move costs the server as the log grows, and what a page and a game cost."""

import sqlite3
import uuid
from argparse import ArgumentParser
from contextlib import closing

from benchmarks.crowd import cpu_seconds, fresh_server, games
from games.saving.forms import MAX_LOG_ACTIONS
from tests.support.player import Player
from tests.support.server import Server

USUAL = 60


def long_game(length: int) -> tuple[int, list[str]]:
    """A real game, taken back to its start and played again as often as it takes."""
    deal, actions = max(games(), key=lambda game: len(game[1]))
    there_and_back = actions + ["undo"] * (len(actions) - 2 * actions.count("undo"))
    return deal, (there_and_back * (length // len(there_and_back) + 1))[:length]


def cost_ms(server: Server, length: int, repeats: int) -> float:
    deal, actions = long_game(length)
    player, ids = Player(server), [uuid.uuid4() for _ in range(repeats)]
    for log in (actions[:-1], actions):  # Only the second pass counts: the first makes the games.
        began = cpu_seconds(server)
        for game in ids:
            answer = player.save(game, " ".join(log), deal)
            assert answer.status == 200, answer.text
    return 1000 * (cpu_seconds(server) - began) / repeats


def page_ms(server: Server, repeats: int) -> float:
    player = Player(server, {"Accept-Encoding": "gzip"})
    player.save(uuid.uuid4(), "draw")
    began = cpu_seconds(server)
    assert {player.get("/").status for _ in range(repeats)} == {200}
    return 1000 * (cpu_seconds(server) - began) / repeats


def database_bytes(server: Server) -> int:
    with closing(sqlite3.connect(server.data_dir / "kingtut.sqlite3")) as database:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(database.execute(size).fetchone()[0])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=200)
    repeats = parser.parse_args().repeats
    with fresh_server(postgres=False) as server:
        print(f"The table's page: {page_ms(server, repeats):.1f} ms of CPU")
        empty, costs = database_bytes(server), {USUAL: cost_ms(server, USUAL, repeats)}
        print(f"A usual game: {(database_bytes(server) - empty) / repeats:.0f} bytes stored")
        costs[10 * USUAL] = cost_ms(server, 10 * USUAL, repeats)
        costs[MAX_LOG_ACTIONS] = cost_ms(server, MAX_LOG_ACTIONS, repeats // 10 + 1)
    for length, cost in costs.items():
        print(f"{length:6,} actions  {cost:6.1f} ms of CPU  {cost / costs[USUAL]:5.1f} times")


if __name__ == "__main__":
    main()
