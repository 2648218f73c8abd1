"""What people call the parts of a board, in the site's six languages."""

import re
from collections.abc import Iterator
from enum import Enum
from itertools import pairwise


class Section(Enum):
    """Each value is a pattern of its names."""

    PYRAMID = "pyramide?|pir[aáâ]mide|triangle|tri[aáâ]ngulo|dreieck|tableau|board|(?:ال)?هرم"
    STOCK = "stock(?:pile)?|talon|draw ?pile|pioche|(?:nach)?ziehstapel|monte|(?:ال)?مخزون"
    WASTE = "waste(?:pile)?|discards?|descartes?|d[eé]fausse|ablage(?:stapel)?|(?:ال)?كومة"
    PASS = "pass|pasada|passada|tour|runde|(?:ال)?دورة"
    DECK = "deck|pack|mazo|baraja|baralho|paquet|stapel"
    """Either the stock or all 52 cards, as the number of cards under it shows."""


_NAME = "|".join(f"(?P<{section.name}>{section.value})" for section in Section)
_COUNT = r"#?[0-9]{1,4}(?: (?:cards?|cartas?|cartes?|karten?))?"
_FROM_TOP = (
    "from (?:the |its )?(?:top|apex)|(?:top|apex|next) (?:card )?(?:is )?first"
    "|top[ -](?:to[ -]bottom|down)|first card on top|top (?:card )?on the left"
)
_FROM_BOTTOM = (
    "from (?:the |its )?(?:bottom|base)|(?:bottom|base)[ >→-]+(?:to[ -])?(?:top|apex|up)"
    "|(?:bottom|base)[ -](?:card |row )?(?:is )?first|last (?:card )?(?:is )?on top"
    "|(?:top|apex) (?:card )?(?:is )?(?:last|(?:at|on) the (?:end|right))"
    "|von unten|desde abajo|le dessous|de baixo|من أسفل"
)
_NEUTRAL = (
    rf"{_COUNT}|pile|cards|deck|stack|list|layout|face[ -](?:down|up)|draw [13]|as dealt"
    "|(?:in )?(?:(?:draw|deal)(?:ing)? )?order|(?:row by |by |in )?rows?|left to right"
)
_NOTES = rf"(?:[^\w:=]+(?:{_NEUTRAL}|(?(WASTE)(?:{_FROM_BOTTOM})|(?:{_FROM_TOP})))){{0,4}}"
"""All that may follow a name. Anything else, such as "reversed", could change what it means."""
_LABEL = re.compile(rf"\b(?:{_NAME}){_NOTES}[^\w:=]*[:=]", re.IGNORECASE)
_BARE_LABEL = re.compile(
    rf"\W*(?:{_NAME})(?: pile| order| cards)?(?(DECK)(?!\W*[0-9]+\W*$))"
    r"(?=\W*$|\W+(?:1[0-3]|[0-9atjqk])[cdhs]?\b)",
    re.IGNORECASE,
)
"""At the start of a line, before cards or alone, a label needs no colon. "Deck 2" is a title."""
_LOOSE = (
    "r[eé]serve|hand|stack|rest|remain(?:ing|der)|cards left|left ?overs?|others"
    r"|draw(?!\W*(?:[13]|one|three)\b)"
)
"""Other words for the stock. They are no labels, since each may also mean something else."""
_PILE = re.compile(
    rf"(?!.*(?:\w[,;\t]\w|\b(?!24|28)[0-9]))"
    rf"\W*+(?:(?:and|then|the) )*(?:{_NAME}|{_LOOSE}){_NOTES}\W*",
    re.IGNORECASE,
)
_MENTION = re.compile(rf"\b(?:{_NAME})\b", re.IGNORECASE)
_COLUMN = re.compile(rf"(?:^|[,;\t|])[ \"']*(?:{_NAME}|reserve)", re.IGNORECASE)
_PYRAMID, _STOCK = f"(?:{Section.PYRAMID.value})", f"(?:{Section.STOCK.value}|{_LOOSE})"
_FIRST = "first|primer[oa]|d.abord|zuerst|primeir[oa]|أولا"
_THEN = "then|before|followed by|luego|puis|dann|depois|ثم"
_LINK = rf"(?:\W++(?:[0-9]+|cards|pile|is|comes|and|the|l[ae]|die|a|{_THEN})\b){{0,5}}\W++"
STOCK_FIRST = re.compile(
    rf"^(?:(?!{_PYRAMID}).)*?\b(?:{_STOCK}{_LINK}(?:{_FIRST}|{_PYRAMID})"
    rf"|(?:{Section.DECK.value})\W++(?:{_FIRST}|(?:{_THEN}){_LINK}{_PYRAMID}))"
    rf"|\b{_PYRAMID}{_LINK}(?:last\W*$|after{_LINK}{_STOCK})"
    rf"|\b(?:first 24|(?:start|begin)s with).{{0,20}}\b{_STOCK}",
    re.IGNORECASE,
)
_PASS_IN_PROSE = re.compile(r"[^:=]*[a-z]{3} pass\b.*|\W*pass \d+ (?!of )[a-z].*", re.IGNORECASE)
_ROW = "r|row|line|level|fila|rang[eé]e|reihe|fileira|(?:ال)?صف"
ROW_NAME = re.compile(rf"\W*+(?:{_ROW})\W*+([0-9]{{1,4}})\W*", re.IGNORECASE)
_NOTHING = "none|empty|vac[ií]o|vide|leer|vazio|فارغة?"
ASIDE = re.compile(rf"\W*+(?:(?:{_ROW})\W*+[0-9]*|{_NEUTRAL}|{_NOTHING})?\W*", re.IGNORECASE)
"""Words that say nothing of where cards belong: "Row 3", "24 cards" or "empty"."""
_REVERSED = (
    r"\brevers(?!i\b)|\binver[st]|backward|upside|right[ -]to[ -]left|from the (?:end|right)"
    "|(?:last|newest) (?:card |row )?(?:is )?(?:drawn )?first|umgekehrt|معكوس"
)


def labelled(line: str) -> Iterator[tuple[Section | None, str, str]]:
    """The parts of a line: for each its section, its label as written, and its text."""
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
        yield section, line[label.start(section.name) : label.end()], line[label.end() : end]


def pile_named(note: str) -> Section | None:
    """The pile, if a note is only its name, as in "# stock" or "Remaining cards"."""
    section = _section_of(match) if (match := _PILE.fullmatch(note)) else None
    return None if section in (Section.DECK, Section.PASS) else section


def turns_round(note: str, piles: set[Section]) -> bool:
    """Whether a note says that a pile is written backwards: one that it names, or else these."""
    mentions = list(_MENTION.finditer(note))
    subjects = [piles, *({_section_of(mention)} for mention in mentions)]
    edges = [0, *(mention.start() for mention in mentions), len(note)]
    return any(
        re.search(
            f"(?i){_REVERSED}|{_FROM_TOP if pile is Section.WASTE else _FROM_BOTTOM}",
            note[start:end],
        )
        for subject, (start, end) in zip(subjects, pairwise(edges), strict=True)
        for pile in subject
    )


def columns(header: str) -> list[Section]:
    """The sections that a spreadsheet's header names, in its order."""
    return list(dict.fromkeys(map(_section_of, _COLUMN.finditer(header))))


def _section_of(match: re.Match[str]) -> Section:
    return next((section for section in Section if match[section.name]), Section.STOCK)
