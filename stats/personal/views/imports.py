"""Taking a file in, and showing how a large one is getting on."""

import hashlib

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.models import locks
from games.players import limits
from games.players.identity import visitor
from games.web.errors import Refused
from games.web.forms import page_or_form
from stats.circles import records
from stats.personal import profiles
from stats.personal.forms import ImportForm
from stats.personal.importing import merging, reports, tasks
from stats.personal.importing.merging import Change
from stats.personal.importing.reading import DamagedFileError, read_export
from stats.personal.models import Import
from stats.personal.views.frame import task_page


@page_or_form
def import_file(request: HttpRequest) -> HttpResponse:
    # This sets the player's cookie, before the form is posted.
    visitor(request)
    if request.method != "POST":
        return _form_page(request)
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        return _form_page(request, str(form.errors["file"][0]), 400)
    try:
        return _take_in(request, form.cleaned_data["file"])
    except DamagedFileError as error:
        return _form_page(request, str(error), 400)
    except Refused as refusal:
        page = _form_page(request, refusal.message.removesuffix("."), refusal.status)
        return refusal.apply_headers(page)


def _take_in(request: HttpRequest, file: "UploadedFile[bytes]") -> HttpResponse:
    limits.spend(request, limits.FAILED_IMPORTS)
    now = timezone.now()
    data = file.read()
    export = read_export(data)
    first, *rest = export.batches
    # Of a large file too: what is no export at all is refused here, and never stored.
    summaries = merging.check(first, now)
    limits.spend(request, limits.IMPORT_BATCHES, len(export.batches))
    limits.refund(request, limits.FAILED_IMPORTS)
    limits.spend(request, limits.PUZZLE_RESULTS, len(export.profile["puzzles"]))
    player = visitor(request).enrol()
    for link in records.ways_back(player, export.circles):
        messages.info(request, link)
    if rest:
        tasks.start(player, export, str(file.name), hashlib.sha256(data).hexdigest())
        return redirect("personal:imports")
    # First, so that no result of someone who stays off the board is ever shown on it.
    about_profile = profiles.adopt(player, **export.profile)
    counts = merging.merge_small_file(player, first, summaries, now)
    games = counts[Change.ADDED], counts[Change.UPDATED], counts[Change.UNCHANGED]
    messages.success(request, reports.result(*games, about_profile))
    return redirect("personal:overview")


def _form_page(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    context = {
        "problem": problem and reports.refusal(problem),
        "imports": reports.progress_of(visitor(request).player, timezone.now()),
    }
    return task_page(request, "import", _("Bring games in from a file"), context, status)


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    imports = reports.progress_of(visitor(request).player, timezone.now())
    context = {"imports": imports, "running": any(each.running for each in imports)}
    return task_page(request, "imports", _("Your imports"), context)


@require_POST
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    """Stop an import, or dismiss its result."""
    job = None
    if player := visitor(request).player:
        with locks.one_player(player.pk):
            # A Stop that comes too late leaves the result to be read.
            jobs = player.imports.unfinished() if "stop" in request.POST else player.imports.all()
            if job := jobs.select_for_update().filter(pk=pk).first():
                job.delete()
    if job and job.stage == Import.Stage.CHECKING:
        messages.info(request, _("The import was stopped, and nothing was imported."))
    elif job and job.stage == Import.Stage.STORING:
        messages.info(request, _("The import was stopped. The games imported so far are kept."))
    return redirect("personal:overview")
