from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from games.engine import Rules
from games.management.terminal import (
    add_jobs_option,
    add_output_option,
    check_writable,
    positive_number,
    progress_bar,
)
from games.puzzles import ladders
from games.puzzles.building import SIZES, build


class Command(BaseCommand):
    help = "Rebuild the ladders of puzzles. Every run finds the same ones."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_output_option(parser, ladders.PATH)
        parser.add_argument(
            "--most", type=positive_number, metavar="N", help="Keep at most N puzzles a grade."
        )
        add_jobs_option(parser)

    def handle(self, *args: Any, output: Path, most: int | None, jobs: int, **options: Any) -> None:
        check_writable(output)
        found: dict[str, list[list[str]]] = {}
        with progress_bar() as bar:
            for name, full_sizes in SIZES.items():
                sizes = [min(size, most or size) for size in full_sizes]
                found[name] = [[] for _ in sizes]
                puzzles = build(Rules.named(name), sizes, jobs)
                for puzzle in bar.track(puzzles, sum(sizes), description=name):
                    found[name][puzzle.grade - 1].append(puzzle.code)
        ladders.write(found, output)
        total = sum(len(codes) for grades in found.values() for codes in grades)
        self.stdout.write(f"Wrote {total:,} puzzles to {output}")
