"""Which language a player gets, and what never changes with it."""

import json
import re
import uuid
from html import escape

import pytest
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import ngettext

from games.analysis.templatetags.analysis import percent
from games.web.modules import bundled, source_with_imports
from stats.daily.histogram import histogram
from stats.words import decimal, number, place
from tests.games.calls import save
from tests.support.lines import DEAD_END, WIN

pytestmark = pytest.mark.django_db

CODES = [code for code, _ in settings.LANGUAGES]
NUMERIC = re.compile(
    r'\s(?:c?[xy][12]?|width|height|points|d|value|max|data-[\w-]+)="([\d.,%\s-]+)"'
)


def root(response):
    return re.search(r'<html lang="(.+?)"\s+dir="(.+?)"', response.text).groups()


def asking(language):
    return {"Accept-Language": language}


@pytest.mark.parametrize(
    ("wish", "language", "direction"),
    [
        ("", "en-gb", "ltr"),
        ("en-US,de;q=0.8", "en-gb", "ltr"),
        ("ja,fr-CA;q=0.8,en;q=0.5", "fr", "ltr"),
        ("es-419", "es", "ltr"),
        ("pt-PT", "pt-br", "ltr"),
        ("ar-EG", "ar", "rtl"),
        ("it", "en-gb", "ltr"),
    ],
)
def test_the_browser_picks_it(client, wish, language, direction):
    response = client.get("/", headers=asking(wish))
    assert root(response) == (language, direction)
    assert "Accept-Language" in response["Vary"]


def test_a_choice_overrides_the_browser_until_it_is_given_up(client):
    saved = client.post("/settings/?back=/rules/", {"language": "es"}, headers=asking("de"))
    assert saved.url == "/rules/"
    assert root(client.get("/rules/", headers=asking("de")))[0] == "es"
    client.post("/settings/", {"colour": "onyx"})
    assert root(client.get("/nowhere/", headers=asking("de")))[0] == "es"
    client.post("/settings/", {"language": "auto"})
    assert root(client.get("/rules/", headers=asking("de")))[0] == "de"


def test_the_admin_stays_in_english(client):
    client.post("/settings/", {"language": "de"})
    assert "Username" in client.get("/admin/login/?language=fr", headers=asking("es")).text


def test_a_refusal_that_reaches_no_view_is_translated(client):
    refusal = client.post("/", b"x" * 300_000, "text/plain", headers=asking("de"))
    assert (refusal.status_code, "zu groß" in refusal.text) == (413, True)


def test_what_a_browser_keeps_is_in_one_language_named_by_its_address(client):
    page = client.get("/", headers=asking("de")).text
    worker = client.get("/sw.js?language=de", headers=asking("fr")).text
    plan = json.loads(worker.splitlines()[0].removeprefix("const PLAN = ").removesuffix(";"))
    assert f'content="{plan["release"]}"' in page
    assert plan["release"] not in client.get("/").text
    assert {root(client.get(each["page"]))[0] for each in plan["standIns"]} == {"de"}
    every, first = [file for file in plan["files"] if file.startswith("/jsi18n/")]
    assert f'src="{escape(first)}"' in page
    assert f'data-all-messages="{every}"' in page
    assert "Pik" in client.get(first, headers=asking("fr")).text
    manifest = client.get(re.search('rel="manifest" href="(.+?)"', page)[1]).json()
    assert manifest["lang"] == "de"


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en-gb", ("12,345", "2.5", "6.3%", "1,203rd")),
        ("de", ("12.345", "2,5", "6,3\xa0%", "1.203.")),
        ("fr", ("12\xa0345", "2,5", "6,3\xa0%", "1\xa0203e")),
        ("ar", ("12,345", "2.5", "\u20666.3%\u2069", "1,203")),
    ],
)
def test_numbers_in_words_are_the_languages(language, written):
    with translation.override(language):
        assert (number(12345), decimal(2.45), percent(1 / 16), place(1203)) == written


@pytest.mark.parametrize(
    ("language", "written"), [("en-gb", "1st 11th 21st 112th"), ("fr", "1er 11e 21e 112e")]
)
def test_places(language, written):
    with translation.override(language):
        assert " ".join(map(place, (1, 11, 21, 112))) == written


def test_the_menu_leads_to_the_language_and_back_to_the_same_address(client):
    page = client.get("/stats/history/?result=won").text
    link = re.search(r'<a href="(/settings/[^"]*)"', page)[1]
    assert client.post(link, {"language": "fr"}).url == "/stats/history/?result=won"


def test_arabic_has_its_dual_and_its_plural_for_three_to_ten():
    with translation.override("ar"):
        said = [ngettext("%(moves)s move", "%(moves)s moves", n) for n in (2, 3, 11, 103)]
    assert said == ["نقلتان", "%(moves)s نقلات", "%(moves)s نقلة", "%(moves)s نقلات"]


def test_numbers_in_drawings_and_data_are_the_same_in_every_language(client):
    for game in range(12):
        line = WIN if game % 3 else DEAD_END
        save(client, line.log, uuid.uuid4(), deal=line.deal, moved_on="1", elapsed_ms=1234567)

    def data(language):
        pages = [client.get("/stats/", headers=asking(language)).text]
        with translation.override(language):
            bars = histogram([(31, 3), (33, 7), (60, 1)], 30, 33)
            pages.append(render_to_string("stats/daily/histogram.html", {"bars": bars}))
        export = client.get("/stats/export.json", headers=asking(language)).json()["games"]
        sheet = client.get("/stats/export.csv", headers=asking(language)).text
        return [NUMERIC.findall(page) for page in pages], export, sheet

    english = data("en")
    assert all(any("." in value for value in page) for page in english[0])
    for code in CODES[1:]:
        assert data(code) == english, code


def test_the_first_part_of_the_scripts_messages_has_all_that_the_first_move_needs(client, settings):
    """The part is picked by looking in the bundle, where a message could be spelt with escapes."""
    first, every = (
        client.get(f"/jsi18n/{settings.RELEASE}.js?language=de{part}").text
        for part in ("&part=first-move", "")
    )
    keys = json.loads(re.search(r"(?s)const newcatalog = (.*?\n});", first)[1])
    sources = source_with_imports("js/pages/table.js")
    needed = set(re.findall(r'\bn?gettext\(\s*(?://.*\s*)?"(.+?)"', sources))
    # The bundle drops what the first move never calls.
    letters = re.sub(r"\W", "", source_with_imports(bundled("js/pages/table.js")))
    needed = {message for message in needed if re.sub(r"\W", "", message) in letters}
    assert len(needed) > 100
    assert needed - keys.keys() == set()
    assert len(first) < len(every) / 2
