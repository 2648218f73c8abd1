from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from games.deals import catalogue
from games.deals.catalogue.building import build, shelves
from games.management.terminal import (
    add_jobs_option,
    add_output_option,
    add_rules_option,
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
        add_rules_option(parser)
        add_jobs_option(parser)

    def handle(self, *args: Any, output: Path, rules: str | None, **options: Any) -> None:
        check_writable(output)
        plans = [plan for plan in shelves(options["most"]) if rules in (None, plan.rules.name)]
        total = sum(sum(plan.sizes.values()) for plan in plans)
        with progress_bar() as bar:
            built = build(plans, options["jobs"])
            rows = list(bar.track(built, total, description="Choosing deals"))
        if rules:
            rows += (row for row in catalogue.proven_deals() if row.rules != rules)
            order = [(plan.rules.name, plan.daily) for plan in shelves()]
            rows.sort(key=lambda row: order.index((row.rules, row.daily)))
        catalogue.write(rows, output)
        self.stdout.write(f"Wrote {len(rows):,} deals to {output}")
