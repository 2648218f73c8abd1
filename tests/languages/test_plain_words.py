"""Players are told things in their own words, with one name for each."""

import re

from tests.languages.catalogues import extracted

OURS = re.compile(
    r"\b(par|odds|gamble|grade|careless|PySolFC|retry|never leave|too high|too early|random key"
    r"|follow my results|some other moves|a mistake)\b",
    re.IGNORECASE,
)
RESTART = re.compile(r"(try|play|start) again", re.IGNORECASE)
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")


def messages():
    entries = [entry for domain in extracted().values() for entry in domain]
    return [PLACEHOLDER.sub("…", entry.msgid_plural or entry.msgid) for entry in entries]


def test_no_message_has_a_word_of_the_code():
    assert [message for message in messages() if OURS.search(message)] == []


def test_no_button_has_another_name_for_restart():
    assert "Restart" in messages()
    assert [message for message in messages() if RESTART.fullmatch(message)] == []
