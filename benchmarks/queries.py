"""What plain SQL saves a move: the queries of `games.models.prepared` beside the ORM's."""

import os
import tempfile
import time
import uuid
from argparse import ArgumentParser
from collections.abc import Callable

import django

ROUNDS = 5


def microseconds(query: Callable[[], object], repeats: int) -> float:
    """CPU time for one call, in the best of a few rounds."""
    rounds = []
    for _ in range(ROUNDS):
        began = time.process_time()
        for _ in range(repeats):
            query()
        rounds.append(time.process_time() - began)
    return 1e6 * min(rounds) / repeats


def compare(repeats: int) -> None:
    from django.core.management import call_command
    from django.utils import timezone

    from games.models import Game, Player, prepared
    from games.saving import sync
    from games.saving.submissions import read_submission

    call_command("migrate", verbosity=0)
    now = timezone.now()
    player = Player.objects.create()
    digest = player.keys.create(digest="0" * 64).digest
    sent = read_submission(uuid.uuid4(), {"rules": "king-tut", "deal": 28, "log": "Kh"}, now)
    game = sync.store(player, sent, now)
    changes = {"log": game.log, "moves": 1, "elapsed_ms": 0, "ended_at": now, "received_at": now}
    queries: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {
        "Find the player": (
            lambda: prepared.player_by_key(digest),
            lambda: Player.objects.get(keys__digest=digest),
        ),
        "Find the game": (
            lambda: prepared.game_with_deal(player, game.uuid),
            lambda: Game.objects.select_related("deal").get(player=player, uuid=game.uuid),
        ),
        "Find the game played last": (
            lambda: prepared.last_played(player),
            lambda: Game.objects.of(player).filter(played=True).latest_first().values("uuid")[0],
        ),
        "Store the move": (
            lambda: prepared.update_if_unchanged(game, changes),
            lambda: Game.objects.filter(pk=game.pk, log=game.log, elapsed_ms=0).update(**changes),
        ),
    }
    for name, (plain, through_orm) in queries.items():
        ours, theirs = microseconds(plain, repeats), microseconds(through_orm, repeats)
        print(f"{name}: {ours:.0f} µs as plain SQL, {theirs:.0f} µs through the ORM")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=1000, help="calls in a round (%(default)s)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(KINGTUT_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="kingtut.settings")
        django.setup()
        compare(options.repeats)


if __name__ == "__main__":
    main()
