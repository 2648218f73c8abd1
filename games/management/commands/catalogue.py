import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.deals import catalogue
from games.deals.catalogue.building import build, shelves
from games.management.terminal import add_jobs_option, positive_number, progress_bar


class Command(BaseCommand):
    help = "Rebuild the catalogue of proven deals. Every run chooses the same deals."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--output",
            type=Path,
            default=catalogue.PATH,
            metavar="FILE",
            help="Where to write it. The default replaces the catalogue in the package.",
        )
        parser.add_argument(
            "--most", type=positive_number, metavar="N", help="Keep at most N deals a level."
        )
        add_jobs_option(parser)

    def handle(self, *args: Any, output: Path, most: int | None, jobs: int, **options: Any) -> None:
        # Say so now, not after minutes of searching.
        if output.is_dir() or not os.access(output.parent, os.W_OK):
            raise CommandError(f"Cannot write to {output}. Name another file with --output.")
        plans = shelves(most)
        total = sum(sum(plan.sizes.values()) for plan in plans)
        with progress_bar() as bar:
            rows = list(bar.track(build(plans, jobs), total, description="Choosing deals"))
        catalogue.write(rows, output)
        self.stdout.write(f"Wrote {len(rows):,} deals to {output}")
