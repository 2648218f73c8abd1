"""Whether any page's cost grows faster than the games that it must read.

Three players visit every page that reads their games, first with a tenth of them and then with all:
one has them all on today's daily, one on a challenge's deal, and one has many more, spread out. The
last is then erased while somebody else moves.
"""

import re
import sys
import time
import uuid
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial

from benchmarks.crowd import cpu_seconds, fresh_server, services_cpu_seconds, shortest_win
from tests.support.player import TODAY, Answer, Player
from tests.support.server import Server, wait_until

STEP = 10
IN_STEP = 1.5 * STEP
"""The most that a cost may grow with `STEP` times the games. A square's grows a hundredfold."""
UNMOVED = 3
"""The same, for a page that reads no more games than before."""
REWRITTEN = 3 * STEP
"""The same, for a link to a copy. The indexes that it deletes from outgrow SQLite's page cache."""
NEVER_READ_MORE = {
    "The check for lost games",
    "A move",
    "A new game",
    "The circles",
    "A circle",
    "A circle, polled",
}
SPREAD_NEVER_READ_MORE = {"History", "History of wins", "A challenge, polled", "The last game"}
LEAST_SECONDS = 0.2
"""A page is visited until it has cost this much, since the system counts CPU time in hundredths."""
LEAST_LINK_MS = 30
LONGEST_MOVE_SECONDS = 1
UNSHELVED_DEAL = 2_000_000_002
PAST_DAILIES = 30

Visit = Callable[[], Answer]
Costs = dict[str, float]


def sound(answer: Answer, status: int = 200) -> Answer:
    assert answer.status == status, f"{answer.status}: {answer.text[:500]}"
    return answer


def found(pattern: str, answer: Answer) -> str:
    return str(re.findall(pattern, answer.text)[0])


class Veteran:
    """A player with a win, a circle and a challenge, whose history is then filled in."""

    def __init__(self, server: Server, deal: int, games: int, *, on_one_deal: bool) -> None:
        self.deal, self.games, self.on_one_deal = deal, games, on_one_deal
        # A link favours the older player, so these are made first, and linked newest first.
        self.devices = [(Player(server), uuid.uuid4()) for _ in range(4)]
        for device, game in self.devices:
            sound(device.save(game, "draw", deal))
        self.player, self.win, self.log = Player(server), uuid.uuid4(), " ".join(shortest_win(deal))
        sound(self.player.save(self.win, self.log, deal))
        self.circle = self._make("/circles/", name="Tea")
        self.challenge = self._make("/challenge/", game=self.win)
        self.going = uuid.uuid4()
        self.actions: list[str] = []

    def _make(self, address: str, **fields: object) -> str:
        made = sound(self.player.post(address, fields), 302).headers["Location"]
        sound(Player(self.player.server).post(made, {"nickname": "Ana"}), 302)
        return made

    def move(self) -> Answer:
        self.actions.append("undo" if len(self.actions) % 2 else "draw")
        return self.player.save(self.going, " ".join(self.actions), self.deal)

    def visits(self, admin: Player) -> dict[str, Visit]:
        get, post, save = self.player.get, self.player.post, self.player.save
        # So that at each size the last game is over, and the front page has to deal.
        sound(save(uuid.uuid4(), self.log, self.deal))
        table = f"/play/king-tut/{self.deal}/"
        deal_page = found(
            r'href="(/admin/games/deal/\d+/change/)',
            admin.get(f"/admin/games/deal/?q={self.deal}&rules__exact=king-tut"),
        )
        pages = {
            "Statistics": "/stats/",
            "History": "/stats/history/",
            "History of wins": "/stats/history/?result=won",
            "The front page": "/",
            "A rule set's table": "/pyramid/",
            "The deal's table": table,
            "A won game's table": f"{table}?game={self.win}",
            "The chooser": "/games/",
            "The last game": "/games/last/king-tut/",
            "Puzzles": "/puzzles/",
            "The daily": f"/daily/{TODAY}/",
            "Today": "/today/",
            "The dailies' tries": f"/today/{TODAY}/tries.json",
            "The rankings": f"/daily/{TODAY}/rankings/",
            "The rankings, polled": f"/daily/{TODAY}/rankings/live/",
            "The circles": "/circles/",
            "A circle": self.circle,
            "A circle, polled": found(r"/circles/my/\d+/live/[\d-]+/", get(self.circle)),
            "A challenge": self.challenge,
            "A challenge, polled": f"{self.challenge}live/",
            "A challenge's game": found(r"/challenge/\w+/game/\d+/", get(self.challenge)),
            "Export as JSON": "/stats/export.json?part=1",
            "Export as CSV": "/stats/export.csv?part=1",
        }
        admin_pages = {
            "Admin: home": "/admin/",
            "Admin: the deal": deal_page,
            "Admin: the overview": "/admin/games/deal/overview/",
            "Admin: the dailies": "/admin/stats/daily/",
        }
        unknown = "\n".join(f"{uuid.uuid4()} king-tut {self.deal} 4 1 0 0 1" for _ in range(100))
        return {
            **{name: partial(get, address) for name, address in pages.items()},
            **{name: partial(admin.get, address) for name, address in admin_pages.items()},
            "/player/": partial(post, "/player/", {}),
            "The check for lost games": partial(post, "/player/check/", {"games": unknown}),
            "Progress": partial(post, "/stats/progress/", {}),
            "Puzzles' results": partial(post, "/puzzles/results/", {}),
            "A move": self.move,
            "A new game": lambda: save(uuid.uuid4(), "draw", self.deal),
            "A win, sent again": partial(save, self.win, self.log, self.deal),
            "Statistics, recounted": self._recount,
        }

    def _recount(self) -> Answer:
        """A game that arrives late makes the statistics count everything again."""
        old = {"rules": "king-tut", "deal": 1, "log": "draw", "started_at": "2001-01-01T00:00Z"}
        sound(self.player.post(f"/games/{uuid.uuid4()}/", old | {"ended_at": old["started_at"]}))
        return self.player.get("/stats/")

    def link_ms(self, *, to_a_copy: bool) -> float:
        """Joins an older player, who has one game, or all of this one's as well."""
        server, (device, game) = self.player.server, self.devices.pop()
        if to_a_copy:
            fill(server, f"copy_history('{self.win}', '{game}')")
        shown = sound(device.post("/stats/link/code/", {}), 302).headers["Location"]
        code = found(r'id="link-code"[^>]*>([^<]+)', device.get(shown))
        began = spent(server)
        sound(self.player.post("/stats/link/", {"code": code}), 302)
        return max(1000 * (spent(server) - began), LEAST_LINK_MS)

    def erase(self) -> None:
        """Returns once the last game has gone."""
        server, shell = self.player.server, ("shell", "--verbosity=0", "--command")
        pk = server.manage(*shell, f"print(Game.objects.get(uuid='{self.win}').player_id)").stdout
        sound(self.player.post("/stats/erase/", {}), 302)
        left = f"print(Game.objects.filter(player={int(pk)}).count())"
        wait_until(lambda: not int(server.manage(*shell, left).stdout), "the games to go")

    def most_growth(self, page: str) -> float:
        if page == "Linking to a copy":
            return REWRITTEN
        unmoved = NEVER_READ_MORE if self.on_one_deal else NEVER_READ_MORE | SPREAD_NEVER_READ_MORE
        return UNMOVED if page in unmoved else IN_STEP


def fill(server: Server, *calls: str) -> None:
    code = "; ".join(["from benchmarks.filling import *", *calls, "settle()"])
    server.manage("shell", "--command", code)


def spent(server: Server) -> float:
    return cpu_seconds(server) + services_cpu_seconds()


def cost_ms(server: Server, visit: Visit) -> float:
    sound(visit())
    visits, began = 0, spent(server)
    while (seconds := spent(server) - began) < LEAST_SECONDS:
        sound(visit())
        visits += 1
    return 1000 * seconds / visits


def measure(veterans: list[Veteran], admin: Player, divisor: int) -> Iterator[Costs]:
    server = admin.server
    call = "add_history('{0.win}', {1}, on_one_deal={0.on_one_deal})"
    fill(server, *(call.format(each, each.games // divisor) for each in veterans))
    for veteran in veterans:
        costs = {name: cost_ms(server, visit) for name, visit in veteran.visits(admin).items()}
        costs["Linking"] = veteran.link_ms(to_a_copy=False)
        costs["Linking to a copy"] = veteran.link_ms(to_a_copy=True)
        yield costs


def report(title: str, veteran: Veteran, few: Costs, many: Costs) -> list[str]:
    """Returns the pages that grew too fast."""
    print(f"\n{title:26}{veteran.games // STEP:>7,} games{veteran.games:>7,} games  ratio  at most")
    missed = []
    for page, cost in many.items():
        ratio, most = cost / few[page], veteran.most_growth(page)
        print(f"{page:26}{few[page]:10.1f} ms{cost:10.1f} ms{ratio:7.1f}{most:9.0f}")
        if ratio > most:
            missed.append(f"{page} ({title.lower()})")
    return missed


def erasing_holds_up_others(veteran: Veteran) -> bool:
    other, statuses = Player(veteran.player.server), Counter[int]()
    seconds: list[float] = []
    sound(other.save(uuid.uuid4(), "draw"))
    with ThreadPoolExecutor(1) as thread:
        erasure = thread.submit(veteran.erase)
        while not (seconds and erasure.done()):
            began = time.perf_counter()
            statuses[other.save(uuid.uuid4(), "draw").status] += 1
            seconds.append(time.perf_counter() - began)
    erasure.result()
    print(
        f"\nWhile {veteran.games:,} games were erased, another player made {len(seconds)} "
        f"moves. The slowest took {1000 * max(seconds):.0f} ms, and {statuses[503]} got 503."
    )
    return max(seconds) > LONGEST_MOVE_SECONDS or set(statuses) != {200}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=1000, help="on one deal (%(default)s)")
    parser.add_argument("--games", type=int, default=50_000, help="in all (%(default)s)")
    parser.add_argument("--postgres", action="store_true", help="use PostgreSQL and Redis")
    options = parser.parse_args()
    with fresh_server(options.postgres) as server:
        admin = Player(server)
        admin.log_in_as_admin()
        for days_ago in range(PAST_DAILIES):
            sound(admin.get(f"/daily/{TODAY - timedelta(days_ago)}/"))
        spread = Veteran(server, 28, options.games, on_one_deal=False)
        veterans = {
            "On today's daily": Veteran(
                server, admin.todays_deal(), options.tries, on_one_deal=True
            ),
            "On a challenge's deal": Veteran(
                server, UNSHELVED_DEAL, options.tries, on_one_deal=True
            ),
            "On many deals": spread,
        }
        few, many = (list(measure([*veterans.values()], admin, each)) for each in (STEP, 1))
        rows = zip(veterans, veterans.values(), few, many, strict=True)
        missed = [page for row in rows for page in report(*row)]
        if erasing_holds_up_others(spread):
            missed.append("Erasing")
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
