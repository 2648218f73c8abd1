"""The solver's speed and exactness. docs/performance.md gives the commands and their figures."""

from __future__ import annotations

import argparse
import csv
import resource
import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from games.deals.decks import read_decks
from games.engine import KING_TUT, RULE_SETS, Deal, Position, Rules
from games.solver import Solution, Verdict, best, solve

REFERENCE = Path(__file__).parent.parent / "tests" / "data" / "par.tsv"
RELAXED = RULE_SETS["relaxed-pyramid"]


def timed(rules: Rules, deals: Sequence[Deal], *, par: bool) -> tuple[list[Solution], float]:
    """Solutions, and the mean CPU seconds of one, replay through the engine included."""
    start = time.process_time()
    solutions = [solve(Position.opening(rules, deal), par=par) for deal in deals]
    seconds = (time.process_time() - start) / len(deals)
    efforts = sorted(solution.effort for solution in solutions)
    print(
        f"{rules.name:18} {'par' if par else 'verdict':8}{len(deals):6} deals "
        f"{1000 * seconds:7.2f} ms {1 / seconds:6.0f}/s   positions: "
        f"median {efforts[len(efforts) // 2]:,}, most {efforts[-1]:,}",
        flush=True,
    )
    return solutions, seconds


def check(rules: Rules, deals: Sequence[Deal], pars: Sequence[int]) -> tuple[float, float]:
    """Stop unless every verdict and par is right. Returns the seconds that one of each takes."""
    verdicts, verdict_seconds = timed(rules, deals, par=False)
    shortest, par_seconds = timed(rules, deals, par=True)
    for deal, par, quick, short in zip(deals, pars, verdicts, shortest, strict=True):
        verdict = Verdict.WINNABLE if par else Verdict.UNWINNABLE
        if (quick.verdict, short.verdict, short.par or 0) != (verdict, verdict, par):
            sys.exit(f"WRONG: {rules.name} {deal} is {quick.verdict}, par {short.par}, not {par}")
    return verdict_seconds, par_seconds


def run_peer(command: str, deals: Sequence[Deal], answers: Sequence[int]) -> float:
    """The mean CPU seconds that a deal takes another solver, without its start-up."""

    def run(text: str) -> tuple[str, float]:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        output = subprocess.check_output(shlex.split(command), input=text, text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    _, start_up = run("")
    output, seconds = run("".join(" ".join(map(str, deal.cards)) + "\n" for deal in deals))
    if output.split() != list(map(str, answers)):
        sys.exit("The peer did not print the expected answers.")
    return (seconds - start_up) / len(deals)


def speed(options: argparse.Namespace) -> None:
    deals = [Deal.numbered(number) for number in range(1, (options.size or 20_000) + 1)]
    for name in options.rules:
        timed(RULE_SETS[name], deals, par=False)


def reference(options: argparse.Namespace) -> None:
    rows = list(csv.DictReader(REFERENCE.read_text().splitlines(), delimiter="\t"))[: options.size]
    deals = [Deal.parse(row["deal"]) for row in rows]
    for name in filter(RULE_SETS.get, rows[0]):
        check(RULE_SETS[name], deals, [int(row[name]) for row in rows])
    print("Every verdict and par is right.")


def decks(options: argparse.Namespace) -> None:
    deals = read_decks((options.folder / "random-decks.txt").read_bytes())[: options.size]
    lengths = (options.folder / "random-deck-solution-lengths.txt").read_text().split()
    pars = list(map(int, lengths[: options.size]))
    verdict, par = check(RELAXED, deals, pars)
    print("Every verdict and par is right.")
    if options.peer:
        peer = run_peer(options.peer, deals, pars)
        print(f"The peer takes {1000 * peer:,.0f} ms a deal.")
        print(f"Par is {peer / par:,.0f} times as fast, and a verdict {peer / verdict:,.0f} times.")


def most(rules: Rules, deals: Sequence[Deal], goal: str) -> tuple[list[int], float]:
    """Stop unless each is proven. Returns the amounts, and the mean CPU seconds of one."""
    best(Position.opening(rules, deals[0]), goal)  # Compiling is not timed.
    start = time.process_time()
    found = [best(Position.opening(rules, deal), goal) for deal in deals]
    seconds = (time.process_time() - start) / len(deals)
    effort = max(each.effort for each in found)
    print(
        f"{rules.name:18} {goal:8}{len(deals):6} deals {1000 * seconds:7.2f} ms   most: {effort:,}"
    )
    if not all(each.proven for each in found):
        sys.exit("The budget ran out.")
    return [each.amount for each in found], seconds


def goals(options: argparse.Namespace) -> None:
    deals = [Deal.numbered(number) for number in range(1, (options.size or 1000) + 1)]
    for rules in RULE_SETS.values():
        for goal in ("score", "A"):
            most(rules, deals, goal)


def scores(options: argparse.Namespace) -> None:
    deals = read_decks(options.decks.read_bytes())[: options.size]
    amounts, seconds = most(RELAXED, deals, "score")
    peer = run_peer(options.peer, deals, amounts)
    print(f"The peer agrees, and takes {1000 * peer:,.0f} ms a deal.")
    print(f"A score is {peer / seconds:,.0f} times as fast.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sized = argparse.ArgumentParser(add_help=False)
    sized.add_argument("--size", type=int, help="use only the first so many deals")
    add = parser.add_subparsers(required=True).add_parser
    quick = add("speed", parents=[sized], help="verdicts a second")
    quick.add_argument("--rules", nargs="+", choices=RULE_SETS, default=[KING_TUT.name])
    quick.set_defaults(run=speed)
    add("reference", parents=[sized], help="check tests/data/par.tsv").set_defaults(run=reference)
    published = add("decks", parents=[sized], help="check pyramid-solver's published lengths")
    published.add_argument("folder", type=Path, help="pyramid-solver's resources folder")
    published.add_argument("--peer", help="a command that reads a deck a line and prints its par")
    published.set_defaults(run=decks)
    add("goals", parents=[sized], help="scores and aces, by rule set").set_defaults(run=goals)
    scored = add("scores", parents=[sized], help="race another solver for the best score")
    scored.add_argument("decks", type=Path, help="a file of decks")
    scored.add_argument("peer", help="a command that reads a deck a line and prints its best score")
    scored.set_defaults(run=scores)
    options = parser.parse_args()

    start = time.process_time()
    solve(Position.opening(KING_TUT, Deal.numbered(1)))
    print(f"Loading, and compiling if need be: {time.process_time() - start:.1f} s")
    options.run(options)
    unit = 2**20 if sys.platform == "darwin" else 2**10
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // unit} MB")


if __name__ == "__main__":
    main()
