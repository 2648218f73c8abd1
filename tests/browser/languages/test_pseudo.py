"""A long pseudo-language shows what a translation could not reach, or would not fit."""

from tests.browser.languages.fitting import CROWDED_PANELS, SAID, misfits
from tests.browser.languages.tour import tour
from tests.languages.catalogues import PSEUDO, english_in, write_pseudo_language
from tests.stats.daily.site import planted_site
from tests.support.server import ROOT

# A small phone, the same with the browser's font at 200%, and a tablet with that font.
SCREENS = [(320, 568, 16), (320, 568, 32), (720, 900, 32)]


def test_nothing_is_clipped_split_crowded_or_left_in_english(new_player, tmp_path):
    write_pseudo_language(tmp_path / "locale")
    env = {"DJANGO_SETTINGS_MODULE": "tests.languages.pseudo_settings", "PYTHONPATH": str(ROOT)}
    with planted_site(tmp_path, env=env) as site:
        options = {"locale": PSEUDO, "viewport": {"width": 320, "height": 568}}
        player, friend = new_player(site.url, **options), new_player(site.url, **options)
        faults = {}
        for state in tour(player, friend):
            english = english_in(player.page.evaluate(SAID))
            crowded = player.page.evaluate(CROWDED_PANELS)
            faults[state] = sorted(english) + crowded + misfits(player, SCREENS)
        player.page.goto("about:blank")
        friend.page.goto("about:blank")
    assert {state: found for state, found in faults.items() if found} == {}
