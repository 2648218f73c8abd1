from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from games.deals import catalogue
from games.deals.catalogue.building import build, shelves
from games.management.terminal import (
    add_jobs_option,
    add_output_option,
    check_writable,
    positive_number,
    progress_bar,
)


class Command(BaseCommand):
    help = "Rebuild the catalogue of proven deals. Every run chooses the same deals."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_output_option(parser, catalogue.PATH)
        parser.add_argument(
            "--most", type=positive_number, metavar="N", help="Keep at most N deals a level."
        )
        add_jobs_option(parser)

    def handle(self, *args: Any, output: Path, most: int | None, jobs: int, **options: Any) -> None:
        check_writable(output)
        plans = shelves(most)
        total = sum(sum(plan.sizes.values()) for plan in plans)
        with progress_bar() as bar:
            rows = list(bar.track(build(plans, jobs), total, description="Choosing deals"))
        catalogue.write(rows, output)
        self.stdout.write(f"Wrote {len(rows):,} deals to {output}")
