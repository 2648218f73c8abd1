"""A long pseudo-language shows what a translation could not reach, or would not fit."""

from tests.browser.languages.fitting import CLIPPED, SAID
from tests.browser.languages.tour import tour
from tests.languages.catalogues import PSEUDO, english_in, write_pseudo_language
from tests.stats.daily.site import planted_site
from tests.support.server import ROOT


def test_nothing_is_clipped_or_left_in_english_at_320_px(new_player, tmp_path):
    write_pseudo_language(tmp_path / "locale")
    env = {"DJANGO_SETTINGS_MODULE": "tests.languages.pseudo_settings", "PYTHONPATH": str(ROOT)}
    with planted_site(tmp_path, env=env) as site:
        options = {"locale": PSEUDO, "viewport": {"width": 320, "height": 568}}
        player, friend = new_player(site.url, **options), new_player(site.url, **options)
        faults = {}
        for state in tour(player, friend):
            english = english_in(player.page.evaluate(SAID))
            faults[state] = sorted(english) + player.page.evaluate(CLIPPED)
        player.page.goto("about:blank")
        friend.page.goto("about:blank")
    assert {state: found for state, found in faults.items() if found} == {}
