"""For a view that both shows a form and takes it."""

from django.http import HttpRequest, QueryDict
from django.views.decorators.http import require_http_methods

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    """A form's data. An empty POST is still one."""
    return request.POST if request.method == "POST" else None
