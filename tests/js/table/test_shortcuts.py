import pytest
from django.conf import settings

from tests.support.node import node_module


@pytest.fixture(scope="module")
def shortcut():
    with node_module(settings.BASE_DIR / "static/js/table/shortcuts.js") as call:
        yield lambda **event: call("shortcutOf", event)


@pytest.mark.parametrize(
    ("layout", "key", "code", "expected"),
    [
        ("US", "d", "KeyD", "D"),
        ("US", "Escape", "Escape", "Escape"),
        ("US", "7", "Numpad7", "7"),
        ("Russian", "в", "KeyD", "D"),
        ("Greek", "ζ", "KeyZ", "Z"),
        ("Greek", ";", "KeyQ", "Q"),
        ("Hebrew", "'", "KeyW", "W"),
        ("Thai", "ี", "KeyU", "U"),
        ("Persian", "۴", "Digit4", "4"),
        ("AZERTY", "a", "KeyQ", "A"),
        ("AZERTY", "é", "Digit2", "2"),
        ("Dvorak", "e", "KeyD", "E"),
        ("Dvorak", ";", "KeyZ", ";"),
        ("Turkish F", "ü", "KeyG", "ü"),
    ],
)
def test_a_key_is_its_latin_letter_or_else_its_place(shortcut, layout, key, code, expected):
    assert shortcut(key=key, code=code) == expected, layout


@pytest.mark.parametrize(("key", "code"), [("?", "Slash"), ("?", "Digit7"), ("؟", "Slash")])
def test_a_question_mark_is_found_wherever_it_is(shortcut, key, code):
    assert shortcut(key=key, code=code, shiftKey=True) == "?"


def test_an_event_from_autofill_is_no_shortcut(shortcut):
    assert shortcut() == ""
