import pytest
from django.utils import translation

from stats.words import decimal, number, percent


@pytest.mark.parametrize(
    ("part", "whole", "shown"),
    [(0, 0, "–"), (0, 9, "0%"), (1, 999, "1%"), (1, 8, "13%"), (998, 999, "99%"), (9, 9, "100%")],
)
def test_a_rate_is_never_rounded_to_all_or_nothing(part, whole, shown):
    assert percent(part, whole) == shown


@pytest.mark.parametrize(
    ("language", "shown"), [("en-gb", ["1,350", "23.2"]), ("de", ["1.350", "23,2"])]
)
def test_numbers_follow_the_language(language, shown):
    with translation.override(language):
        assert [number(1350), decimal(23.24)] == shown


@pytest.mark.parametrize(
    ("mean", "shown"), [(9 / 4, "2.3"), (23 / 20, "1.2"), (2.249, "2.2"), (0, "0.0"), (28, "28.0")]
)
def test_a_half_rounds_up(mean, shown):
    assert decimal(mean) == shown
