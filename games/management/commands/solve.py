import json
import os
import sys
import textwrap
from argparse import ArgumentParser, BooleanOptionalAction
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import tee
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.deals.decks import read_decks
from games.engine import KING_TUT, RULE_SETS, Deal, NotationError, Position, Rules, format_log
from games.management.terminal import (
    add_jobs_option,
    deal_numbers,
    positive_number,
    progress_bar,
    whole_number,
)
from games.solver import DEFAULT_BUDGET, Budget, Solution, Verdict, obstacle, rate, solve, wilson
from games.solver.parallel import in_order

SWITCHES = ("draw", "passes", "open_stock", "cover_pairs", "clear_all")
MOST_IN_FULL = 10
"""A longer run gets one line a deal."""


class Command(BaseCommand):
    help = "Find out whether deals can be won, and how."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", nargs="?", metavar="FILE", help="Decks of 52 cards; - is standard input.")
        add("--deal", type=deal_numbers, metavar="N|A-B", help="A deal number, or a range of them.")
        add("--rules", default=KING_TUT.name, metavar="NAME", help=", ".join(RULE_SETS))
        add("--par", action="store_true", help="Find a shortest win. This takes longer.")
        add("--json", action="store_true", help="Print a line of JSON for each deal.")
        add_jobs_option(parser)
        add = parser.add_argument_group("varying the rules").add_argument
        add("--draw", type=int, choices=(1, 3), help="How many cards a draw turns.")
        add("--passes", type=whole_number, metavar="N", help="Passes through the stock; 0: any.")
        add("--open-stock", action=BooleanOptionalAction, help="The stock's top card is at hand.")
        add("--cover-pairs", action=BooleanOptionalAction, help="A card may pair with its cover.")
        add("--clear-all", action=BooleanOptionalAction, help="Stock and waste must go too.")
        add = parser.add_argument_group("the budget for each deal").add_argument
        for limit in ("positions", "megabytes"):
            default = getattr(DEFAULT_BUDGET, limit)
            help_text = f"The default is {default:,}."
            add(f"--{limit}", type=positive_number, default=default, metavar="N", help=help_text)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            rules = _chosen_rules(options)
            deals, total = _chosen_deals(options["file"], options["deal"])
            self._report(rules, _solved(rules, deals, total, options), total, options)
        except NotationError as error:
            raise CommandError(error) from None
        except MemoryError:
            raise CommandError("There is not enough memory. Try fewer --megabytes.") from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted", returncode=130) from None
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python would flush, and fail, again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _report(
        self,
        rules: Rules,
        results: Iterable[tuple[Deal, Solution]],
        total: int,
        options: dict[str, Any],
    ) -> None:
        verdicts: Counter[Verdict] = Counter()
        with progress_bar(wanted=total > 1) as bar:
            for index, (deal, solution) in enumerate(
                bar.track(results, total, description="Solving"), start=1
            ):
                verdicts[solution.verdict] += 1
                if options["json"]:
                    text = _as_json(rules, deal, solution)
                else:
                    name = f"Deal {deal.number}" if deal.number else f"Deck {index}"
                    text = f"{name}, {rules.name}: {_headline(solution, options['par'])}"
                    text += _details(rules, deal, solution) if total <= MOST_IN_FULL else ""
                if self.stdout.isatty() and not bar.disable:
                    # They share a screen, and only the bar can print above itself.
                    bar.console.out(text, highlight=False)
                else:
                    self.stdout.write(text)
                    self.stdout.flush()
        if total > 1 and not options["json"]:
            self.stdout.write(f"\n{_summary(verdicts)}")


def _chosen_rules(options: dict[str, Any]) -> Rules:
    """The rule set with its switches varied, under the name of the one that it now is, if any."""
    base = Rules.named(options["rules"])
    changes = {
        switch: options[switch]
        for switch in SWITCHES
        if options[switch] not in (None, getattr(base, switch))
    }
    words = [
        f"{'no-' * (not value)}{switch}" if isinstance(value, bool) else f"{switch}={value}"
        for switch, value in changes.items()
    ]
    rules = replace(base, name=" ".join([base.name, *words]).replace("_", "-"), **changes)
    return next((named for named in RULE_SETS.values() if named == rules), rules)


def _chosen_deals(file: str | None, numbers: range | None) -> tuple[Iterable[Deal], int]:
    if numbers and file:
        raise CommandError("Give a file or --deal, not both.")
    if numbers:
        return map(Deal.numbered, numbers), len(numbers)
    if file is None and sys.stdin.isatty():
        raise CommandError("Give a file of decks, or a deal such as --deal 1.")
    try:
        data = sys.stdin.buffer.read() if file in (None, "-") else Path(str(file)).read_bytes()
    except OSError as error:
        hint = f" For a numbered deal, write --deal {file}." if str(file).isdigit() else ""
        raise CommandError(f"Cannot read {file} ({error.strerror}).{hint}") from None
    decks = read_decks(data)
    return decks, len(decks)


def _solved(
    rules: Rules, deals: Iterable[Deal], total: int, options: dict[str, Any]
) -> Iterator[tuple[Deal, Solution]]:
    budget = Budget(options["positions"], options["megabytes"])
    deals, to_solve = tee(deals)
    solutions = in_order(
        partial(solve, par=options["par"], budget=budget),
        (Position.opening(rules, deal) for deal in to_solve),
        jobs=min(options["jobs"], total),
        # A verdict takes little longer than posting it to another process.
        batch=1 if options["par"] else 25,
    )
    return zip(deals, solutions, strict=True)


def _as_json(rules: Rules, deal: Deal, solution: Solution) -> str:
    return json.dumps(
        {
            "deal": deal.number or str(deal),
            "rules": rules.name,
            "verdict": solution.verdict,
            "moves": list(map(str, solution.moves)),
            "par": solution.par,
        }
    )


def _headline(solution: Solution, par_wanted: bool) -> str:
    if solution.verdict is Verdict.UNKNOWN:
        return f"unknown, as the budget ran out after {solution.effort:,} positions"
    if solution.verdict is Verdict.UNWINNABLE:
        return "unwinnable"
    if solution.par is not None:
        return f"winnable, par {solution.par}"
    unproven = ", but the budget ran out before par was found" if par_wanted else ""
    return f"winnable in {len(solution.moves)} moves{unproven}"


def _details(rules: Rules, deal: Deal, solution: Solution) -> str:
    lines = []
    if solution.verdict is Verdict.WINNABLE:
        difficulty = rate(rules, deal)
        lines.append(f"Level: {difficulty.level}. Careless play wins {difficulty.careless:.1%}.")
        lines += textwrap.wrap(format_log(solution.moves), width=76)
    elif reason := obstacle(Position.opening(rules, deal)):
        lines.append(f"{reason}.")
    return "".join(f"\n  {line}" for line in lines)


def _summary(verdicts: Counter[Verdict]) -> str:
    wins, total = verdicts[Verdict.WINNABLE], verdicts.total()
    low, high = wilson(wins, total)
    counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
    return (
        f"{total:,} deals: {counts}.\n"
        f"Winnable share: {wins / total:.1%} (95% interval {low:.1%} to {high:.1%})."
    )
