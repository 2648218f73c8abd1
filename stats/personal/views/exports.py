"""A player's games as a download."""

from collections.abc import Callable, Iterator
from datetime import datetime
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.players.identity import visitor
from stats.personal import exporting
from stats.personal.views.frame import task_page


@require_safe
def export_json(request: HttpRequest) -> HttpResponseBase:
    return _export(request, "json", "application/json", exporting.as_json)


@require_safe
def export_csv(request: HttpRequest) -> HttpResponseBase:
    return _export(request, "csv", "text/csv; charset=utf-8", exporting.as_csv)


def _export(
    request: HttpRequest,
    suffix: str,
    content_type: str,
    write: Callable[[list[int], exporting.Head, datetime], Iterator[str]],
) -> HttpResponseBase:
    player = visitor(request).player
    head = exporting.Head.of(player)
    parts = {str(part): keys for part, keys in enumerate(exporting.parts(player, head), start=1)}
    if len(parts) > 1 and "part" not in request.GET:
        title = _("Download a copy of my games")
        context = {"parts": list(parts)}
        return task_page(request, "parts", title, context, HTTPStatus.MULTIPLE_CHOICES)
    part = request.GET.get("part", "1")
    if part not in parts:
        raise Http404
    which = f"-part-{part}-of-{len(parts)}" if len(parts) > 1 else ""
    now = timezone.now()
    name = f"king-tut-{now.date()}{which}.{suffix}"
    # A short file goes whole, with its length.
    kind = StreamingHttpResponse if len(parts[part]) > exporting.BATCH else HttpResponse
    response = kind(write(parts[part], head, now), content_type)
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response
