"""Export and import."""

import threading
from collections.abc import Callable
from datetime import datetime
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext
from django.views.decorators.http import require_http_methods, require_safe

from games.models.games import GameQuerySet
from games.players import limits
from games.players.identity import visitor
from games.web.errors import Refused
from stats.daily.models import Profile
from stats.personal import exporting, profiles
from stats.personal.forms import ImportForm
from stats.personal.importing import DamagedFileError, ImportCounts, merge_games, read_export
from stats.words import number

# A long import holds one of the few threads that serve pages, so one is always left.
_importing = threading.BoundedSemaphore(2)


@require_safe
def export_json(request: HttpRequest) -> HttpResponse:
    return _export(request, "json", "application/json", exporting.as_json)


@require_safe
def export_csv(request: HttpRequest) -> HttpResponse:
    return _export(request, "csv", "text/csv; charset=utf-8", exporting.as_csv)


def _export(
    request: HttpRequest,
    suffix: str,
    content_type: str,
    write: Callable[[GameQuerySet, Profile, datetime], str],
) -> HttpResponse:
    player = visitor(request).player
    parts = {str(part): games for part, games in enumerate(exporting.parts(player), start=1)}
    if len(parts) > 1 and "part" not in request.GET:
        context = {"section": "stats", "title": _("Export your games"), "parts": list(parts)}
        status = HTTPStatus.MULTIPLE_CHOICES
        return render(request, "stats/personal/parts.html", context, status=status)
    part = request.GET.get("part", "1")
    if part not in parts:
        raise Http404
    which = f"-part-{part}-of-{len(parts)}" if len(parts) > 1 else ""
    now = timezone.now()
    name = f"king-tut-{now.date()}{which}.{suffix}"
    profile = Profile.of(player) if player else Profile()
    response = HttpResponse(write(parts[part], profile, now), content_type)
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: HttpRequest) -> HttpResponse:
    # This sets the player's cookie, before the form is posted.
    visitor(request)
    if request.method != "POST":
        return _import_page(request)
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        return _import_page(request, str(form.errors["file"][0]), 400)
    if not _importing.acquire(blocking=False):
        return _import_page(request, _("Other imports are running. Try again in a minute"), 503)
    try:
        limits.spend(request, limits.IMPORTS)
        now = timezone.now()
        export = read_export(form.cleaned_data["file"].read(), now)
        player = visitor(request).enrol()
        # First, so that no result of someone who stays off the board is ever shown on it.
        about_profile = profiles.adopt(player, export.nickname, export.off_board)
        counts = merge_games(player, export.games, now)
    except DamagedFileError as error:
        return _import_page(request, str(error), 400)
    except Refused as refusal:
        return _import_page(request, refusal.message.removesuffix("."), refusal.status)
    finally:
        _importing.release()
    messages.success(request, " ".join([_report(counts), *about_profile]))
    return redirect("personal:overview")


def _import_page(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    context = {"section": "stats", "title": _("Import games"), "problem": problem}
    return render(request, "stats/personal/import.html", context, status=status)


def _report(counts: ImportCounts) -> str:
    """Each count needs its own plural, so the report is a list with a message for each item."""
    items = []
    if count := counts.added:
        message = ngettext("%(count)s game added", "%(count)s games added", count)
        items.append(message % {"count": number(count)})
    if count := counts.updated:
        message = ngettext(
            "%(count)s game brought up to date", "%(count)s games brought up to date", count
        )
        items.append(message % {"count": number(count)})
    if count := counts.unchanged:
        message = ngettext("%(count)s game already here", "%(count)s games already here", count)
        items.append(message % {"count": number(count)})
    if not items:
        return _("That file holds no games.")
    separator = pgettext("between the items of a list", ", ")
    return _("Imported: %(list)s.") % {"list": separator.join(items)}
