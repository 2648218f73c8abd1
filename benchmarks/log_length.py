"""What one more move costs the server, as the log grows."""

import uuid
from argparse import ArgumentParser

from benchmarks.crowd import cpu_seconds, fresh_server, games
from games.limits import MAX_LOG_ACTIONS
from tests.player import Player
from tests.server import Server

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


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=200)
    repeats = parser.parse_args().repeats
    with fresh_server(postgres=False) as server:
        costs = {n: cost_ms(server, n, repeats) for n in (USUAL, 10 * USUAL, MAX_LOG_ACTIONS)}
    for length, cost in costs.items():
        print(f"{length:6,} actions  {cost:6.1f} ms of CPU  {cost / costs[USUAL]:5.1f} times")


if __name__ == "__main__":
    main()
