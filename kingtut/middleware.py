from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games import limits


class RefusalMiddleware(MiddlewareMixin):
    """Answers for a view that met a limit."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, limits.Refused):
            return None
        response = HttpResponse(
            error.message, status=error.status, content_type="text/plain; charset=utf-8"
        )
        if error.retry_after:
            response["Retry-After"] = error.retry_after
        return response
