from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.deals import winnable
from games.deals.winnable.counting import SIZES, count
from games.engine import RULE_SETS, Rules
from games.management.terminal import (
    add_jobs_option,
    add_output_option,
    add_rules_option,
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
        add_rules_option(parser)
        add_jobs_option(parser)

    def handle(self, *args: Any, output: Path, rules: str | None, **options: Any) -> None:
        check_writable(output)
        sizes = {
            each: min(size, options["most"] or size)
            for each, size in SIZES.items()
            if rules in (None, each.name)
        }
        progress = output.with_name(f"{output.name}.partial")
        try:
            stretches = _counted(sizes, progress, options["jobs"])
            winnable.write(_with_the_others(stretches) if rules else stretches, output)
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
            rate = f"{share.rate:.2%} (95% interval {share.low:.2%} to {share.high:.2%})"
            self.stdout.write(f"{name}: {share.wins:,} of {share.total:,} winnable, {rate}")
        self.stdout.write(f"Wrote the counts to {output}")


def _counted(sizes: dict[Rules, int], progress: Path, jobs: int) -> list[winnable.Stretch]:
    stretches = []
    with progress_bar() as bar:
        line = bar.add_task("Counting", total=sum(sizes.values()))
        for stretch in count(sizes, progress, jobs):
            stretches.append(stretch)
            bar.advance(line, stretch.size)
    return stretches


def _with_the_others(stretches: list[winnable.Stretch]) -> list[winnable.Stretch]:
    others = [each for each in winnable.read() if each.rules != stretches[0].rules]
    return sorted(others + stretches, key=lambda each: list(RULE_SETS).index(each.rules))
