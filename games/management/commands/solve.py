import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from rich.progress import Progress

from games.deals.decks import read_setups
from games.deals.setups import Setup
from games.engine import KING_TUT, RULE_SETS, Deal, NotationError, Rules
from games.management import reports
from games.management.answers import Answer, answer
from games.management.terminal import (
    Once,
    Switch,
    add_jobs_option,
    deal_numbers,
    positive_number,
    progress_bar,
    whole_number,
)
from games.solver import DEFAULT_BUDGET, Budget, Verdict
from games.solver.goals import read_goal
from games.solver.parallel import in_order

SWITCHES = ("draw", "passes", "open_stock", "cover_pairs", "clear_all")
_RANK_NUMBERS = {"0": "T", "1": "A", "11": "J", "12": "Q", "13": "K"}
MOST_IN_FULL = 10
"""A longer run gets one line a deal."""


class Command(BaseCommand):
    help = "Find out whether deals can be won, and how."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        # `--pass 2` would be taken for `--passes 2`, and of two `--rules` the last would win.
        parser.allow_abbrev = False
        parser.register("action", None, Once)
        add = parser.add_argument
        add("file", nargs="?", metavar="FILE", help="Decks or positions; - is standard input.")
        add("--deal", type=deal_numbers, metavar="N|A-B", help="A deal number, or a range of them.")
        add("--rules", default=KING_TUT.name, metavar="NAME", help=", ".join(RULE_SETS))
        add("--par", action="store_true", help="Find a shortest win. This takes longer.")
        add("--goal", type=_goal, metavar="score|RANK", help="Find the most that can be had of it.")
        add("--json", action="store_true", help="Print a line of JSON for each deal.")
        add_jobs_option(parser)
        _add_switches(parser)
        _add_budget(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            rules = _chosen_rules(options)
            setups, total = self._chosen_setups(rules, options["file"], options["deal"])
            self._report(rules, _answers(rules, setups, total, options), total, options)
        except NotationError as error:
            raise CommandError(error) from None
        except MemoryError:
            raise CommandError("There is not enough memory. Try fewer --megabytes.") from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted", returncode=130) from None
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python would flush, and fail, again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _chosen_setups(
        self, rules: Rules, file: str | None, numbers: range | None
    ) -> tuple[Iterable[Setup], int]:
        """The boards, and how many there are. A range of deals may be too long to hold."""
        if numbers and file:
            raise CommandError("Give a file or --deal, not both.")
        if numbers:
            deals = map(Deal.numbered, numbers)
            return (Setup.of(deal, rules.layout) for deal in deals), len(numbers)
        if file is None and sys.stdin.isatty():
            raise CommandError("Give a file of decks, or a deal such as --deal 1.")
        readings = read_setups(_read("-" if file is None else file), rules.layout)
        for reading in readings:
            reading.position(rules)
        return [reading.setup for reading in readings], len(readings)

    def _report(
        self, rules: Rules, answers: Iterable[Answer], total: int, options: dict[str, Any]
    ) -> None:
        goal = options["goal"]
        verdicts: Counter[Verdict] = Counter()
        with progress_bar(wanted=total > 1) as bar:
            tracked = bar.track(answers, total, description="Solving")
            for index, found in enumerate(tracked, start=1):
                verdicts[found.solution.verdict] += 1
                if options["json"]:
                    lines = [reports.as_json(rules, goal, found)]
                else:
                    lines = [reports.headline(rules, goal, index, found, options["par"])]
                    if total <= MOST_IN_FULL:
                        lines += reports.details(rules, found)
                self._print("\n".join(lines), bar)
        if total > 1 and not options["json"]:
            self.stdout.write(f"\n{reports.summary(verdicts)}")

    def _print(self, text: str, bar: Progress) -> None:
        if self.stdout.isatty() and not bar.disable:
            # They share a screen, and only the bar can print above itself.
            bar.console.out(text, highlight=False)
        else:
            self.stdout.write(text)
            self.stdout.flush()


def _goal(text: str) -> str:
    try:
        return read_goal(_RANK_NUMBERS.get(text, text))
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def _add_switches(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("varying the rules").add_argument
    add("--draw", type=int, choices=(1, 3), help="How many cards a draw turns.")
    add("--passes", type=whole_number, metavar="N", help="Passes through the stock; 0: any.")
    add("--open-stock", action=Switch, help="The stock's top card is at hand.")
    add("--cover-pairs", action=Switch, help="A card may pair with its cover.")
    add("--clear-all", action=Switch, help="Stock and waste must go too.")


def _add_budget(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the budget for each deal")
    for limit, default in asdict(DEFAULT_BUDGET).items():
        group.add_argument(
            f"--{limit}",
            type=positive_number,
            default=default,
            metavar="N",
            help=f"The default is {default:,}.",
        )


def _chosen_rules(options: dict[str, Any]) -> Rules:
    """The rule set with its switches varied, under the name of the one that it now is, if any."""
    base = Rules.named(options["rules"])
    changes = {
        switch: options[switch]
        for switch in SWITCHES
        if options[switch] not in (None, getattr(base, switch))
    }
    varied = replace(base, **changes)
    for named in RULE_SETS.values():
        if named == varied:
            return named
    words = [_switch_in_words(switch, value) for switch, value in changes.items()]
    return replace(varied, name=" ".join([base.name, *words]))


def _switch_in_words(switch: str, value: int | bool) -> str:
    """`passes=2`, `open-stock` or `no-open-stock`."""
    flag = switch.replace("_", "-")
    if isinstance(value, bool):
        return flag if value else f"no-{flag}"
    return f"{flag}={value}"


def _read(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        hint = f" For a numbered deal, write --deal {file}." if file.isdigit() else ""
        raise CommandError(f"Cannot read {file} ({error.strerror}).{hint}") from None


def _answers(
    rules: Rules, setups: Iterable[Setup], total: int, options: dict[str, Any]
) -> Iterator[Answer]:
    budget = Budget(options["positions"], options["megabytes"])
    return in_order(
        partial(answer, rules=rules, goal=options["goal"], par=options["par"], budget=budget),
        setups,
        jobs=min(options["jobs"], total),
        # A verdict takes little longer than posting it to another process.
        batch=1 if options["par"] or options["goal"] else 25,
    )
