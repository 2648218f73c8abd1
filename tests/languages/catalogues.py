"""The project's messages as gettext finds them, and a pseudo-language made from them."""

import calendar
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import polib

from stats.daily.names import generated
from tests.support.needs import program
from tests.support.server import ROOT

DOMAINS = ("django", "djangojs")
SOURCES = ("games", "stats", "kingtut", "templates", "static/js")
PSEUDO = "xx"
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ",
)
_NOT_WORDS = re.compile(r"(%\(\w+\)[sd]|<[^>]*>)")
_DJANGOS_OWN = {*calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr}
_NAMES = {word for player in range(2000) for word in generated(player).split()}
"""A player's made-up name is the same for all who see it."""
_DATE_FORMAT = re.compile("[ljFMY]( [ljFMY])+")


@cache
def extracted():
    """The entries of each domain, from the sources as they stand."""
    program("xgettext")
    with TemporaryDirectory() as folder:
        copy = Path(folder)
        for source in SOURCES:
            ignored = shutil.ignore_patterns("__pycache__", "migrations", "locale")
            shutil.copytree(ROOT / source, copy / source, ignore=ignored)
        (copy / "locale").mkdir()
        return {domain: _extract(copy, domain) for domain in DOMAINS}


def _extract(copy, domain):
    command = [sys.executable, "-m", "django", "makemessages", "-l", PSEUDO, "-d", domain]
    environment = {"PATH": os.environ["PATH"]}
    done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
    # A warning from xgettext is only printed.
    assert (done.stdout, done.stderr) == (f"processing locale {PSEUDO}\n", "")
    return list(polib.pofile(copy / "locale" / PSEUDO / "LC_MESSAGES" / f"{domain}.po"))


def lengthened(message):
    """With no plain letter left, and about a third longer: every vowel is doubled."""
    if _DATE_FORMAT.fullmatch(message):
        return message
    parts = _NOT_WORDS.split(message)
    parts[::2] = [re.sub("([aeiou])", r"\1\1", part).translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


def write_pseudo_language(locale):
    folder = locale / PSEUDO / "LC_MESSAGES"
    folder.mkdir(parents=True)
    for domain, entries in extracted().items():
        catalogue = polib.POFile()
        catalogue.metadata = {
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": "nplurals=2; plural=(n != 1);",
        }
        for entry in entries:
            made = polib.POEntry(msgctxt=entry.msgctxt, msgid=entry.msgid)
            if entry.msgid_plural:
                made.msgid_plural = entry.msgid_plural
                made.msgstr_plural = dict(
                    enumerate(map(lengthened, (entry.msgid, entry.msgid_plural)))
                )
            else:
                made.msgstr = lengthened(entry.msgid)
            catalogue.append(made)
        catalogue.save_as_mofile(folder / f"{domain}.mo")
    return locale


def english_in(text):
    """The words that did not pass through the pseudo-language, less dates and made-up names."""
    return set(re.findall(r"\b[A-Za-z]{2,}\b", text)) - _DJANGOS_OWN - _NAMES
