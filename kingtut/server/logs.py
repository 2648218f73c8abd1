import logging

from django.core.exceptions import BadRequest, DisallowedHost, SuspiciousOperation

from kingtut.server import outages


class OneLine(logging.Filter):
    """Keeps tracebacks for faults in the code. Outages and bad requests come by the thousand."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, DisallowedHost):
            line = f"{record.getMessage()} KINGTUT_URL or KINGTUT_ALLOWED_HOSTS sets that."
        elif isinstance(error, SuspiciousOperation | BadRequest):
            line = record.getMessage()
        elif isinstance(error, outages.ERRORS):
            line = f"{record.getMessage()}: {outages.summary(error)}"
        else:
            return True
        record.msg = line
        record.args = None
        record.exc_info = None
        return True
