"""Refused requests, and error pages in the site's own frame. None touches the database."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

TITLES = {
    400: gettext_lazy("That could not be read"),
    403: gettext_lazy("That was refused"),
    404: gettext_lazy("Nothing is buried here"),
    413: gettext_lazy("That is too large"),
    429: gettext_lazy("Not so fast"),
    500: gettext_lazy("Something broke"),
    503: gettext_lazy("Back in a moment"),
}


class Refused(Exception):  # noqa: N818
    """Raise it in any view, and the client gets `status` with `message`."""

    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.retry_after = retry_after

    def apply_headers(self, response: HttpResponse) -> HttpResponse:
        """A view that catches the refusal, to show it on a page of its own, must call this."""
        if self.retry_after:
            response["Retry-After"] = self.retry_after
        return response


def error_page(request: HttpRequest, status: int, message: str) -> HttpResponse:
    title = TITLES.get(status) or HTTPStatus(status).phrase
    context = {"status": status, "title": title, "message": message, "visitor": None}
    return render(request, "error.html", context, status=status)


def error_text(status: int, message: str) -> HttpResponse:
    """A refusal for a script, which shows the words as they are.

    A proxy can answer in plain text too, so scripts believe only what has our header.
    """
    return HttpResponse(message, "text/plain; charset=utf-8", status, headers={"X-Refusal": "1"})


def wants_page(request: HttpRequest) -> bool:
    """Whether the browser will show the answer itself, and not hand it to a script."""
    return "text/html" in request.headers.get("Accept", "") and "HX-Request" not in request.headers


def refuse(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if wants_page(request):
        return error_page(request, status, message)
    return error_text(status, message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 400, _("The request was malformed, or meant for another site."))


def permission_denied(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, _("You do not have access to that page."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 404, _("There is no page at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    return error_page(
        request, 500, _("The fault is ours, and your games are safe. Try again soon.")
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        message = _("The page is out of date, or not at the site’s usual address. Open it again.")
    else:
        message = _("This browser is blocking cookies. Allow them for this site to save games.")
    return refuse(request, 403, message)
