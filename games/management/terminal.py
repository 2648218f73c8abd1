"""What the commands that run long searches share: their options, and their progress bar."""

from __future__ import annotations

import os
import re
from argparse import (
    Action,
    ArgumentError,
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    Namespace,
)
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from games.engine import RULE_SETS
from games.engine.deals import LAST_NUMBER
from games.engine.errors import quoted

_MOST_DIGITS = 12


class Once(Action):
    """Stores an option's value, and refuses a second that differs."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option: str | None = None
    ) -> None:
        if vars(namespace).setdefault(f"{self.dest}_as_first_given", values) != values:
            raise ArgumentError(self, "it is given twice, with different values")
        setattr(namespace, self.dest, values)


class Switch(Once, BooleanOptionalAction):
    """`--name` or `--no-name`, but not both."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option: str | None = None
    ) -> None:
        super().__call__(parser, namespace, not str(option).startswith("--no-"))


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number of up to 12 digits")
    return int(text)


def positive_number(text: str) -> int:
    if not (number := whole_number(text)):
        raise ArgumentTypeError("it must be 1 or more")
    return number


def deal_numbers(text: str) -> range:
    if match := re.fullmatch(r"([0-9]{1,10})(?:[-–]([0-9]{1,10}))?", text.strip()):
        first = int(match[1])
        last = int(match[2]) if match[2] else first
        if 1 <= first <= last <= LAST_NUMBER:
            return range(first, last + 1)
    raise ArgumentTypeError(
        f"{quoted(text)} is not a number from 1 to {LAST_NUMBER}, or a rising range such as 1-100"
    )


def add_jobs_option(parser: ArgumentParser) -> None:
    cores = os.cpu_count() or 1

    def jobs(text: str) -> int:
        wanted = whole_number(text)
        return min(wanted, cores) if wanted else cores

    parser.add_argument(
        "--jobs",
        type=jobs,
        nargs="?",
        default=1,
        const=cores,
        metavar="N",
        help="Search on N cores; on all of them with 0 or no number. The default is 1.",
    )


def add_output_option(parser: ArgumentParser, shipped: Path) -> None:
    parser.add_argument(
        "--output",
        type=Path,
        default=shipped,
        metavar="FILE",
        help="Where to write it. The default replaces the file in the package.",
    )


def check_writable(output: Path) -> None:
    """Say so at once, not after minutes of searching."""
    if output.is_dir() or not os.access(output.parent, os.W_OK):
        raise CommandError(f"Cannot write to {output}. Name another file with --output.")


def progress_bar(*, wanted: bool = True) -> Progress:
    """A bar on standard error that shows only on a terminal, and leaves no trace."""
    console = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not (wanted and console.file.isatty()),
    )


def add_rules_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        choices=RULE_SETS,
        metavar="NAME",
        help="Work on this rule set alone, and keep what the package has for the others.",
    )
