"""Turning an uploaded or saved file into text."""

from math import inf

from charset_normalizer import from_bytes

# Cards and logs are ASCII, so Latin-1 does for a file whose title is in any other code page.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """The text of a file, without its byte order mark.

    UTF-16 and UTF-32 are known by their mark. Without it, their zero bytes come through as NULs.
    """
    # The library prefers the reading that looks most like prose, which decks and logs do not: it
    # takes a row of suit symbols for Chinese. With no limit on mess and next to no sample, what
    # decides is the mark, and then which encoding fits every byte.
    # There is always a match, since any bytes are Latin-1.
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=inf,
        steps=1,
        chunk_size=1,
        preemptive_behaviour=False,
    ).best()
    return str(match)
