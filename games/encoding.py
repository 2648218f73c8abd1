"""Turning an uploaded or saved file into text."""

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class NotTextError(ValueError):
    """Bytes that are not text in any of the `ENCODINGS`."""


def decode(data: bytes) -> str:
    """The text of a file, without its byte order mark. Raises `NotTextError`."""
    match = from_bytes(data, cp_isolation=ENCODINGS).best()
    if match is None:
        raise NotTextError("The file is not text in UTF-8, UTF-16, UTF-32 or Windows-1252")
    return str(match)
