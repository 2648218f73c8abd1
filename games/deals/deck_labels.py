"""What people call the parts of a board, in the site's six languages."""

import re
from collections.abc import Iterator
from enum import Enum


class Section(Enum):
    """Each value is a pattern of its names."""

    PYRAMID = "pyramide?|pir[aáâ]mide|triangle|tri[aáâ]ngulo|dreieck|tableau|board|(?:ال)?هرم"
    STOCK = "stock|talon|draw pile|pioche|(?:nach)?ziehstapel|monte|(?:ال)?مخزون"
    WASTE = "waste|discards?|descartes?|d[eé]fausse|ablage(?:stapel)?|(?:ال)?كومة"
    PASS = "pass|pasada|passada|tour|runde|(?:ال)?دورة"
    DECK = "deck|mazo|baraja|baralho|paquet|stapel"
    """Either the stock or all 52 cards, as the number of cards under it shows."""


_NAME = "|".join(f"(?P<{section.name}>{section.value})" for section in Section)
_COUNT = r"#?[0-9]{1,4}(?: (?:cards?|cartas?|cartes?|karten?))?"
_FROM_TOP = r"from (?:the |its )?(?:top|apex)|(?:top|apex) (?:card )?first|top to bottom"
_FROM_BOTTOM = r"from (?:the |its )?bottom|bottom (?:card )?first|bottom to top|top (?:card )?last"
_NOTES = rf"(?:[^\w:=]+(?:pile|order|cards|{_COUNT}|(?(WASTE)(?:{_FROM_BOTTOM})|(?:{_FROM_TOP}))))"
"""All that may follow a name. Anything else, such as "reversed", could change what it means."""
_LABEL = re.compile(rf"\b(?:{_NAME}){_NOTES}{{0,3}}[^\w:=]*[:=]", re.IGNORECASE)
_BARE_LABEL = re.compile(
    rf"\W*(?:{_NAME})(?: pile| order| cards)?(?(DECK)(?!\W*[0-9]+\W*$))"
    r"(?=\W*$|\W+(?:1[0-3]|[0-9atjqk])[cdhs]?\b)",
    re.IGNORECASE,
)
"""At the start of a line, before cards or alone, a label needs no colon. "Deck 2" is a title."""
_COLUMN = re.compile(rf"(?:^|[,;\t|])[ \"']*(?:{_NAME})", re.IGNORECASE)
_PASS_IN_PROSE = re.compile(r"[^:=]*[a-z]{3} pass\b.*|\W*pass \d+ (?!of )[a-z].*", re.IGNORECASE)
_ROW = "row|fila|rang[eé]e|reihe|fileira|(?:ال)?صف"
_NOTHING = "none|empty|vac[ií]o|vide|leer|vazio|فارغة?"
ASIDE = re.compile(rf"\W*+(?:(?:{_ROW})\W*+[0-9]*|{_COUNT}|{_NOTHING})?\W*", re.IGNORECASE)
"""Words that say nothing of where cards belong: "Row 3", "24 cards" or "empty"."""
BACKWARDS = re.compile(
    r"revers|invers|invert|backward|upside|bottom[ -](?:first|up|to)|from (?:the |its )?bottom"
    "|umgekehrt|von unten|desde abajo|le dessous|de baixo|معكوس|من أسفل",
    re.IGNORECASE,
)


def labelled(line: str) -> Iterator[tuple[Section | None, str, str]]:
    """The parts of a line: for each its section, that section's name as written, and its text."""
    if _PASS_IN_PROSE.fullmatch(line):
        yield None, "", line
        return
    labels = list(_LABEL.finditer(line))
    start = labels[0].start() if labels else len(line)
    if bare := _BARE_LABEL.match(line, 0, start):
        labels.insert(0, bare)
    elif line[:start].strip() or not labels:
        yield None, "", line[:start]
    ends = [*(label.start() for label in labels[1:]), len(line)]
    for label, end in zip(labels, ends, strict=False):
        section = _section_of(label)
        yield section, label[section.name], line[label.end() : end]


def columns(header: str) -> list[Section]:
    """The sections that a spreadsheet's header names, in its order."""
    return list(dict.fromkeys(map(_section_of, _COLUMN.finditer(header))))


def _section_of(match: re.Match[str]) -> Section:
    return next(section for section in Section if match[section.name])
