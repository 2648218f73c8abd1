"""The wait for a lost game's review in Chromium, offline: from the question to the worker's answer.

    python -m benchmarks.review_wait [--losses 300] [--rules NAME]

The games are winnable deals that eager play lost.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from benchmarks.crowd import fresh_server
from benchmarks.phone import phone, report_waits, visit
from games.engine import RULE_SETS, Deal, History, Rules, Status
from games.solver import Verdict, solve

START_WORKER = """async () => {
  const page = document.querySelector("script[src$='pages/table.js']").src;
  window.worker = new Worker(new URL("../solver/worker.js", page));
  await new Promise((loaded) => (worker.onmessage = loaded));
}"""
ASK = """async ([rules, deal, log]) => {
  const began = performance.now();
  worker.postMessage({ topic: "loss", question: { id: 1, rules, deal, log, known: {} } });
  const { data } = await new Promise((answered) => (worker.onmessage = answered));
  if (data.error) throw new Error(data.error);
  return performance.now() - began;
}"""


def eager_losses(rules: Rules) -> Iterator[History]:
    for number in count(1):
        game, chance = History.replay(rules, Deal.numbered(number), ()), Random(number)
        while game.position.status is Status.PLAYING:
            game = game.after(
                chance.choice(game.position.removals() or game.position.legal_moves())
            )
        if not game.position.won and solve(game.positions[0]).verdict is Verdict.WINNABLE:
            yield game


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--losses", type=int, default=300)
    parser.add_argument("--rules", choices=RULE_SETS)
    options = parser.parse_args()
    met = []
    with fresh_server(postgres=False) as server, phone(server.url) as page:
        visit(page, "/")
        page.evaluate(START_WORKER)
        page.context.set_offline(True)
        for name in [options.rules] if options.rules else RULE_SETS:
            games = list(islice(eager_losses(RULE_SETS[name]), options.losses))
            waits = [
                page.evaluate(ASK, [name, str(game.deal), [*map(str, game.log)]]) for game in games
            ]
            met.append(report_waits(name, waits, 1000, 5000))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
