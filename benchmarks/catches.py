"""The wait for the guide in Chromium, offline: from the click of a losing move to its words.

    python -m benchmarks.catches [--losses 100] [--rules NAME] [--at-once]

The games are winnable deals that eager play lost. There is a short pause before the losing move,
in which the guide looks at the earlier ones. With `--at-once` there is none, and it starts cold.
"""

import argparse
import sys
from itertools import islice

from benchmarks.crowd import fresh_server
from benchmarks.phone import phone, report_waits, visit
from benchmarks.review_wait import eager_losses
from games.engine import RULE_SETS, History
from games.solver import Verdict, solve

PAUSE_MS = 300
PLAY_AND_WAIT = """async ([moves, pause]) => {
  const play = (move) => move.split("+").forEach((part) => {
    const name = { draw: "stock", recycle: "stock" }[part] ?? part;
    document.querySelector(`[data-card="${name}"], [data-action="${name}"]`).click();
  });
  moves.slice(0, -1).forEach(play);
  if (pause) await new Promise((wake) => setTimeout(wake, pause));
  const began = performance.now();
  play(moves.at(-1));
  const words = document.querySelector("#say-text");
  await new Promise((caught) => new MutationObserver(caught).observe(words, { attributes: true }));
  await new Promise(requestAnimationFrame);
  return [performance.now() - began, words.dataset.caught];
}"""


def until_lost(game: History) -> list[str]:
    verdicts = (solve(position).verdict for position in game.positions)
    count = next(at for at, verdict in enumerate(verdicts) if verdict is Verdict.UNWINNABLE)
    return [str(move) for move in game.moves[:count]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--losses", type=int, default=100)
    parser.add_argument("--rules", choices=RULE_SETS)
    parser.add_argument("--at-once", action="store_true")
    options = parser.parse_args()
    met = []
    with fresh_server(postgres=False) as server, phone(server.url) as page:
        page.context.add_cookies(
            [{"name": "kingtut_settings", "value": "guide=on", "url": server.url}]
        )
        visit(page, "/")
        page.context.set_offline(True)
        for name in [options.rules] if options.rules else RULE_SETS:
            waits = []
            for game in islice(eager_losses(RULE_SETS[name]), options.losses):
                moves = until_lost(game)
                page.evaluate("localStorage.clear()")
                visit(page, f"/play/{name}/{game.deal}/")
                wait, caught = page.evaluate(
                    PLAY_AND_WAIT, [moves, 0 if options.at_once else PAUSE_MS]
                )
                assert caught == moves[-1], "Another move was caught"
                waits.append(wait)
            met.append(report_waits(name, waits, 150, 1000))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
