"""What a player reads goes through gettext, as messages that a translator can work with."""

import calendar
import os
import re
import shutil
import subprocess
import sys
import uuid
from html.parser import HTMLParser

import pytest
from django.conf import settings as django_settings
from django.test import Client

from tests.games.calls import GAME, press, save
from tests.support.lines import DEAD_END, WIN
from tests.support.needs import program

SOURCES = ("games", "stats", "kingtut", "templates", "static/js")
SPOKEN_ATTRIBUTES = ("aria-label", "aria-valuetext", "alt", "placeholder", "title")
DJANGOS_OWN = {*calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr}
"""Django translates these itself."""
PAGES = (
    "/",
    f"{WIN.address}?game={GAME}",
    f"{DEAD_END.address}?pick=Kd",
    "/rules/",
    "/settings/",
    "/daily/",
    "/daily/rankings/",
    "/circles/",
    "/stats/",
    "/stats/history/",
    "/stats/offline/",
    "/stats/import/",
    "/stats/link/",
    "/stats/unlink/",
    "/stats/erase/",
    "/solver/",
    "/solver/?deal=x",
    "/solver/king-tut/28/",
    "/offline/unreachable/",
    "/play/klondike/",
    "/nowhere/",
)


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    """The project's messages, translated into a language that only puts them in brackets."""
    for name in ("xgettext", "msgen", "msgfmt"):
        program(name)
    copy = tmp_path_factory.mktemp("messages")
    for source in SOURCES:
        ignored = shutil.ignore_patterns("__pycache__", "migrations")
        shutil.copytree(django_settings.BASE_DIR / source, copy / source, ignore=ignored)
    (copy / "locale").mkdir()
    for domain in ("django", "djangojs"):
        command = [sys.executable, "-m", "django", "makemessages", "--no-wrap", "-l", "xx"]
        environment = {"PATH": os.environ["PATH"]}
        done = subprocess.run(
            [*command, "-d", domain], cwd=copy, env=environment, capture_output=True, text=True
        )
        # A warning from xgettext is only printed.
        assert (done.stdout, done.stderr) == ("processing locale xx\n", "")
    return copy / "locale"


def messages(locale, domain):
    text = (locale / "xx" / "LC_MESSAGES" / f"{domain}.po").read_text("utf-8")
    return re.findall(r'(?m)^msgid(?:_plural)? "(.+)"$', text)


@pytest.mark.parametrize("domain", ["django", "djangojs"])
def test_every_placeholder_has_a_name(locale, domain):
    found = messages(locale, domain)
    assert len(found) > 50
    assert [message for message in found if re.search(r"%[sd]|\{\w*\}", message)] == []


def tool(*command, given):
    return subprocess.run(command, input=given, capture_output=True, check=True, encoding="utf-8")


def compile_in_brackets(locale):
    source = locale / "xx" / "LC_MESSAGES" / "django.po"
    empty = source.read_text("utf-8").replace("INTEGER; plural=EXPRESSION", "2; plural=(n != 1)")
    english = tool("msgen", "--no-wrap", "-", given=empty).stdout
    bracketed = re.sub(r'(?m)^(msgstr(?:\[\d\])?) "(.+)"$', r'\1 "⟦\2⟧"', english)
    tool("msgfmt", "-o", source.with_suffix(".mo"), "-", given=bracketed)


class Words(HTMLParser):
    """All that a page shows or says."""

    def __init__(self, html):
        super().__init__()
        self.shown, self.spoken, self._in_script = [], [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self._in_script = tag == "script"
        # The solver's example is in its notation, which is the same in every language.
        if ("id", "id_cards") not in attributes:
            self.spoken += [value for name, value in attributes if name in SPOKEN_ATTRIBUTES]

    def handle_data(self, data):
        if not self._in_script:
            self.shown.append(data)


def untranslated(html):
    page = Words(html)
    text = " ".join(page.shown + page.spoken)
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return set(re.findall(r"[A-Za-z]{2,}", text)) - DJANGOS_OWN


def test_no_page_has_words_that_bypass_gettext(locale, client, db, settings):
    compile_in_brackets(locale)
    settings.LOCALE_PATHS = [locale]
    settings.LANGUAGE_CODE = "xx"
    save(client, WIN.log)
    save(client, DEAD_END.log, uuid.uuid4(), deal=DEAD_END.deal, moved_on="1")
    found = {address: untranslated(client.get(address).text) for address in PAGES}
    circle = client.post("/circles/", {"name": "1"}).url
    challenge = client.post("/challenge/", {"game": GAME}).url
    for link in (circle, challenge):
        client.post(link, {"nickname": "2"})
        found[link] = untranslated(client.get(link).text) | untranslated(Client().get(link).text)
    found["a refused tap"] = untranslated(press(client, client.get(WIN.address), card="Kd").text)
    assert [(address, word) for address, words in found.items() for word in words] == []
