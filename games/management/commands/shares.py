from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.deals import winnable
from games.deals.winnable.counting import SIZES, count
from games.engine import Rules
from games.management.terminal import (
    add_jobs_option,
    add_output_option,
    check_writable,
    positive_number,
    progress_bar,
)


class Command(BaseCommand):
    help = "Count again how many deals of each rule set can be won. Run it again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_output_option(parser, winnable.PATH)
        parser.add_argument(
            "--most", type=positive_number, metavar="N", help="Search at most N deals a rule set."
        )
        add_jobs_option(parser)

    def handle(self, *args: Any, output: Path, most: int | None, jobs: int, **options: Any) -> None:
        check_writable(output)
        sizes = {rules: min(size, most or size) for rules, size in SIZES.items()}
        progress = output.with_name(f"{output.name}.partial")
        try:
            stretches = _counted(sizes, progress, jobs)
            winnable.write(stretches, output)
        except KeyboardInterrupt:
            raise CommandError("Interrupted. The same command resumes.", returncode=130) from None
        except MemoryError:
            raise CommandError("There is not enough memory. Try fewer --jobs.") from None
        except winnable.DamagedCountsError as error:
            raise CommandError(f"{error} Delete it to start again.") from None
        except OSError as error:
            raise CommandError(f"Stopped ({error}). The same command resumes.") from None
        progress.unlink()
        for name, share in winnable.totals(stretches).items():
            self.stdout.write(f"{name}: {share.wins:,} of {share.total:,} winnable, {share}")
        self.stdout.write(f"Wrote the counts to {output}")


def _counted(sizes: dict[Rules, int], progress: Path, jobs: int) -> list[winnable.Stretch]:
    stretches = []
    with progress_bar() as bar:
        line = bar.add_task("Counting", total=sum(sizes.values()))
        for stretch in count(sizes, progress, jobs):
            stretches.append(stretch)
            bar.advance(line, stretch.size)
    return stretches
