from argparse import ArgumentParser, BooleanOptionalAction
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.utils import timezone

from games.analysis.models import Survey
from games.analysis.surveying import chunks
from games.engine import KING_TUT, RULE_SETS, NotationError, Rules
from games.management.terminal import add_jobs_option, deal_numbers, progress_bar


class Command(BaseCommand):
    help = "Search a range of deals and keep the results. Run it again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--deal", type=deal_numbers, required=True, metavar="A-B", help="The deals to search."
        )
        parser.add_argument(
            "--rules", default=KING_TUT.name, metavar="NAME", help=", ".join(RULE_SETS)
        )
        parser.add_argument(
            "--par", action=BooleanOptionalAction, default=True, help="Find par too (the default)."
        )
        add_jobs_option(parser)

    def handle(
        self, *args: Any, deal: range, rules: str, par: bool, jobs: int, **options: Any
    ) -> None:
        try:
            wanted = Survey(rules=Rules.named(rules).name, first=deal[0], last=deal[-1], par=par)
            wanted.clean()
        except NotationError as error:
            raise CommandError(error) from None
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        if Survey._meta.db_table not in connection.introspection.table_names():
            # This is the first command that a new site has been given.
            call_command("migrate", interactive=False, verbosity=0)
        survey = self._create_or_resume(wanted)
        try:
            _run(survey, jobs)
        except KeyboardInterrupt:
            Survey.objects.filter(pk=survey.pk).cancel()
            raise CommandError("Interrupted. The same command resumes.", returncode=130) from None
        except MemoryError:
            raise CommandError("There is not enough memory. Try fewer --jobs.") from None
        except Survey.DoesNotExist:
            raise CommandError("The survey was deleted in the admin.") from None
        if survey.state == Survey.State.CANCELLED:
            raise CommandError("The survey was cancelled in the admin. The same command resumes.")
        share = survey.share
        self.stdout.write(
            f"{survey}: {share.wins:,} winnable, {share.losses:,} unwinnable, "
            f"{share.unknown:,} unknown.\nWinnable share: {share}."
        )

    def _create_or_resume(self, wanted: Survey) -> Survey:
        same = {field: getattr(wanted, field) for field in ("rules", "first", "last", "par")}
        survey = Survey.objects.unfinished().filter(**same).order_by("done").last()
        if survey is None:
            wanted.save()
            return wanted
        survey.reopen(timezone.now())
        self.stdout.write(f"Resuming after {survey.done:,} of {survey.total:,} deals.")
        return survey


def _run(survey: Survey, jobs: int) -> None:
    with progress_bar() as bar:
        line = bar.add_task("Surveying", total=survey.total, completed=survey.done)
        while survey.state == Survey.State.RUNNING:
            for chunk in chunks(survey, jobs):
                if not survey.advance(chunk, timezone.now()):
                    survey.refresh_from_db()
                    break
                bar.update(line, completed=survey.done)
