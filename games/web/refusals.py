"""A request that is turned away, with a status and words for whoever sent it."""


class Refused(Exception):  # noqa: N818
    """Raise it in any view, and the client gets `status` with `message`."""

    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.retry_after = retry_after
