"""Turning an uploaded or saved file into text."""

from math import inf

from charset_normalizer import from_bytes

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252"]


class NotTextError(ValueError):
    """Bytes that are not text in any encoding that the site reads."""


def decode(data: bytes) -> str:
    """The text of a file, without its byte order mark. Raises `NotTextError`.

    UTF-16 and UTF-32 are known by their mark. Without it, their zero bytes come through as NULs.
    """
    # The library prefers the reading that looks most like prose, which decks and logs do not: it
    # takes a row of suit symbols for Chinese. With no limit on mess and next to no sample, what
    # decides is the mark, and then which encoding fits every byte.
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=inf,
        steps=1,
        chunk_size=1,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise NotTextError("The file is not text in UTF-8, UTF-16, UTF-32 or Windows-1252")
    return str(match)
