"""Export and import."""

import threading
from collections.abc import Callable
from datetime import datetime
from functools import partial
from http import HTTPStatus

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from games.models import Game
from games.players import limits
from games.players.identity import visitor
from games.web.refusals import Refused
from stats.daily.models import Profile
from stats.personal import exporting
from stats.personal.figures import counted
from stats.personal.importing import DamagedFileError, Merged, merge_games, read_export

# A long import holds one of the few threads that serve pages, so one is always left.
_importing = threading.BoundedSemaphore(2)


@require_safe
def export_json(request: HttpRequest) -> HttpResponse:
    player = visitor(request).player
    nickname = Profile.of(player).nickname if player else ""
    return _export(
        request, "json", "application/json", partial(exporting.as_json, nickname=nickname)
    )


@require_safe
def export_csv(request: HttpRequest) -> HttpResponse:
    return _export(request, "csv", "text/csv; charset=utf-8", exporting.as_csv)


def _export(
    request: HttpRequest,
    suffix: str,
    content_type: str,
    write: Callable[[QuerySet[Game], datetime], str],
) -> HttpResponse:
    lots = exporting.parts(visitor(request).player)
    parts = {str(number): lot for number, lot in enumerate(lots, start=1)}
    if len(parts) > 1 and "part" not in request.GET:
        context = {"section": "stats", "title": "Export your games", "parts": list(parts)}
        status = HTTPStatus.MULTIPLE_CHOICES
        return render(request, "stats/personal/parts.html", context, status=status)
    part = request.GET.get("part", "1")
    if part not in parts:
        raise Http404
    which = f"-part-{part}-of-{len(parts)}" if len(parts) > 1 else ""
    now = timezone.now()
    name = f"king-tut-{now.date()}{which}.{suffix}"
    response = HttpResponse(write(parts[part], now), content_type)
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: HttpRequest) -> HttpResponse:
    visitor(request)
    if request.method != "POST":
        return _form(request)
    if not _importing.acquire(blocking=False):
        return _form(request, "Other imports are running. Try again in a minute", 503)
    try:
        merged = _merge_upload(request)
    except DamagedFileError as error:
        return _form(request, str(error), 400)
    except Refused as refusal:
        return _form(request, refusal.message.removesuffix("."), refusal.status)
    finally:
        _importing.release()
    messages.success(request, _report(merged))
    return redirect("personal:overview")


def _merge_upload(request: HttpRequest) -> Merged:
    uploads, now = request.FILES.getlist("file"), timezone.now()
    if len(uploads) != 1:
        raise DamagedFileError("Choose one file")
    limits.spend(request, limits.IMPORTS)
    games = read_export(uploads[0].read(), now)
    return merge_games(visitor(request).enrol(), games, now)


def _form(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    context = {"section": "stats", "title": "Import games", "problem": problem}
    return render(request, "stats/personal/import.html", context, status=status)


def _report(merged: Merged) -> str:
    said = [
        f"{counted(number, 'game')} {what}"
        for number, what in (
            (merged.added, "added"),
            (merged.updated, "brought up to date"),
            (merged.unchanged, "already here"),
        )
        if number
    ]
    return f"Imported: {', '.join(said)}." if said else "That file holds no games."
