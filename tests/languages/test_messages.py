"""What a player reads goes through gettext, as messages that a translator can work with."""

import re
import uuid
from html.parser import HTMLParser

import pytest
from django.test import Client

from tests.games.calls import GAME, press, save
from tests.languages.catalogues import DOMAINS, PSEUDO, english_in, extracted, write_pseudo_language
from tests.support.lines import DEAD_END, WIN

SPOKEN_ATTRIBUTES = ("aria-label", "aria-valuetext", "alt", "placeholder", "title")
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
    "/play/king-tut/0/",
    "/nowhere/",
)


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_placeholder_has_a_name(domain):
    found = [text for entry in extracted()[domain] for text in (entry.msgid, entry.msgid_plural)]
    assert len(found) > 50
    assert [message for message in found if re.search(r"%[sd]|\{\w*\}", message)] == []


class Words(HTMLParser):
    """All that a page shows or says."""

    def __init__(self, html):
        super().__init__()
        self.shown, self.spoken, self._skipping = [], [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self._skipping = tag == "script" or ("translate", "no") in attributes
        # The solver's example is in its notation, which is the same in every language.
        if ("id", "id_cards") not in attributes:
            self.spoken += [value for name, value in attributes if name in SPOKEN_ATTRIBUTES]

    def handle_data(self, data):
        if not self._skipping:
            self.shown.append(data)


def untranslated(html):
    page = Words(html)
    return english_in(" ".join(page.shown + page.spoken))


def test_no_page_has_words_that_bypass_gettext(tmp_path, client, db, settings):
    settings.LOCALE_PATHS = [write_pseudo_language(tmp_path)]
    settings.LANGUAGE_CODE = PSEUDO
    settings.LANGUAGES = [(PSEUDO, "Ẋẋ")]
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
