from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxHttpRequest(HttpRequest):
    """For type annotations: a request that has passed through `HtmxMiddleware`."""

    htmx: HtmxDetails
