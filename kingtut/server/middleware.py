"""Turns limits and outages into short answers that a page or a script can act on."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from django.contrib.admin.options import TO_FIELD_VAR
from django.core.exceptions import DisallowedHost, FieldDoesNotExist
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from games.players import limits
from games.web.errors import Refused, error_page, refuse
from kingtut.server import health, hosts, outages
from kingtut.server.requests import REFUSAL

logger = logging.getLogger(__name__)


class RefusalMiddleware:
    """Comes before the CSRF check, which reads the body."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.login_path = reverse("admin:login")

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
            if REFUSAL in request.META:
                raise request.META[REFUSAL]
            _check_size(request)
            _check_address(request)
            if request.method == "POST" and request.path == self.login_path:
                return self._log_in(request)
        except DisallowedHost:
            return _refuse_host(request)
        except Refused as refusal:
            return _refuse(request, refusal)
        return self.get_response(request)

    def _log_in(self, request: HttpRequest) -> HttpResponse:
        limits.spend(request, limits.ADMIN_LOGINS)
        response = self.get_response(request)
        if response.status_code == HTTPStatus.FOUND:
            limits.refund(request, limits.ADMIN_LOGINS)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if outages.is_outage(error):
            health.report(error)
            error = health.unavailable()
        elif _names_no_field(request, error):
            error = Refused(HTTPStatus.BAD_REQUEST, _("That names no field."))
        elif _cannot_be_stored(error):
            logger.warning("A value was out of the database's range: %s", outages.summary(error))
            error = Refused(HTTPStatus.BAD_REQUEST, _("A value in that is out of range."))
        return _refuse(request, error) if isinstance(error, Refused) else None


def _check_size(request: HttpRequest) -> None:
    length = request.META.get("CONTENT_LENGTH", "")
    if str(length).isdecimal() and int(length) > limits.max_body_bytes(request.path):
        raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limits.too_large(request.path))


def _check_address(request: HttpRequest) -> None:
    """PostgreSQL cannot even compare text with a NUL in it, and no address of ours has one."""
    if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
        raise Refused(HTTPStatus.BAD_REQUEST, _("The address holds a NUL character."))


def _cannot_be_stored(error: Exception) -> bool:
    """Django's admin passes some numbers from an address to the database unchecked."""
    too_big = isinstance(error, OverflowError) and "SQLite INTEGER" in str(error)
    return too_big or isinstance(error, DataError)


def _names_no_field(request: HttpRequest, error: Exception) -> bool:
    """Django's admin checks the field that a pop-up asks for, unless its name is empty."""
    return (
        isinstance(error, FieldDoesNotExist)
        and request.POST.get(TO_FIELD_VAR, request.GET.get(TO_FIELD_VAR)) == ""
    )


def _refuse_host(request: HttpRequest) -> HttpResponse:
    """Always a page. A script would take plain words as a verdict on the game that it sent."""
    hosts.log_refusal(request.headers.get("Host", ""))
    message = _("This site does not answer to that name. If you run it, add the name to %(name)s.")
    return error_page(request, HTTPStatus.BAD_REQUEST, message % {"name": "KINGTUT_ALLOWED_HOSTS"})


def _refuse(request: HttpRequest, refusal: Refused) -> HttpResponse:
    return refusal.apply_headers(refuse(request, refusal.status, refusal.message))
