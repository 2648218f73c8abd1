"""Every language has every message, with its placeholders, and what is committed is compiled."""

import gettext
import re

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from tests.languages.catalogues import DOMAINS, extracted

LOCALES = [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
KEPT = re.compile(r"%\(\w+\)[sd]|%%?|<[^>]*>|\"")
"""Placeholders and markup. Translations are not escaped, so a `"` could end an attribute."""

pytestmark = [
    pytest.mark.parametrize("locale", LOCALES),
    pytest.mark.parametrize("domain", DOMAINS),
]


def path_of(locale, domain):
    return settings.LOCALE_PATHS[0] / locale / "LC_MESSAGES" / f"{domain}.po"


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def test_it_has_just_the_messages_of_the_sources(locale, domain):
    """`make messages` brings a catalogue up to date, and leaves what is new to be translated."""
    catalogue = polib.pofile(path_of(locale, domain))
    assert set(map(key, catalogue)) == set(map(key, extracted()[domain]))
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_each_form_keeps_the_placeholders(locale, domain):
    catalogue = polib.pofile(path_of(locale, domain))
    rule = catalogue.metadata["Plural-Forms"]
    form_of = gettext.c2py(re.search("plural=(.*);", rule)[1])
    numbers = [form_of(number) for number in range(200)]
    for entry in catalogue:
        wanted = set(KEPT.findall(entry.msgid_plural or entry.msgid))
        assert len(forms(entry)) == (len(set(numbers)) if entry.msgid_plural else 1), entry.msgid
        for form, text in enumerate(forms(entry)):
            found = set(KEPT.findall(text))
            # A form that stands for one number alone may say it in words.
            spare = 1 if entry.msgid_plural and numbers.count(form) == 1 else 0
            assert found <= wanted, (entry.msgid, text)
            assert len(wanted - found) <= spare, (entry.msgid, text)


def test_what_is_compiled_is_current(locale, domain):
    source = path_of(locale, domain)
    written, compiled = polib.pofile(source), polib.mofile(source.with_suffix(".mo"))
    assert compiled.metadata["Plural-Forms"] == written.metadata["Plural-Forms"]
    assert {(each.msgctxt, each.msgid): forms(each) for each in compiled} == {
        (each.msgctxt, each.msgid): forms(each) for each in written
    }
