"""Every language has every message, with its placeholders, and what is committed is compiled."""

import gettext
import re
from itertools import takewhile

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from tests.languages.catalogues import DOMAINS, extracted

LOCALES = [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
NAMED = re.compile(r"%\(\w+\)[sd]")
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


def counted(entry):
    """The placeholder of a plural's number: the last before the first word that changes with it."""
    pairs = zip(entry.msgid, entry.msgid_plural, strict=False)
    same = "".join(letter for letter, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    return set(NAMED.findall(same)[-1:])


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
            # A form that stands for one number alone may say it in words, as English's may.
            unsaid = wanted - set(KEPT.findall(entry.msgid))
            if numbers.count(form) == 1:
                spare = unsaid or counted(entry)
            else:
                spare = unsaid if form == form_of(1) else set()
            assert wanted - spare <= found <= wanted, (entry.msgid, text)


def test_a_message_reads_the_same_on_the_server_and_in_a_script(locale, domain):
    [other] = set(DOMAINS) - {domain}
    theirs = {key(entry): forms(entry) for entry in polib.pofile(path_of(locale, other))}
    for entry in polib.pofile(path_of(locale, domain)):
        assert theirs.get(key(entry), forms(entry)) == forms(entry)


def test_what_is_compiled_is_current(locale, domain):
    source = path_of(locale, domain)
    written, compiled = polib.pofile(source), polib.mofile(source.with_suffix(".mo"))
    assert compiled.metadata["Plural-Forms"] == written.metadata["Plural-Forms"]
    assert {(each.msgctxt, each.msgid): forms(each) for each in compiled} == {
        (each.msgctxt, each.msgid): forms(each) for each in written
    }
