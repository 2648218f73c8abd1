"""The bundles are within their budgets, and the sources run without them."""

import pytest

from tests.browser.first_load import (
    MOST_KILOBYTES,
    MOST_KILOBYTES_IN_ENGLISH,
    MOST_REQUESTS,
    NOTE_WHEN_PLAYABLE,
    fetched_before_playable,
)
from tests.browser.help.steps import take_hint
from tests.support.lines import WIN
from tests.support.server import prepared, serve


@pytest.mark.main_path
@pytest.mark.parametrize(
    ("address", "language", "kilobytes"),
    [
        ("/", "ar", MOST_KILOBYTES),
        ("/", "en", MOST_KILOBYTES_IN_ENGLISH),
        ("/daily/", "en", MOST_KILOBYTES_IN_ENGLISH),
    ],
)
def test_a_first_visit_keeps_to_its_budgets(new_player, address, language, kilobytes):
    player = new_player(first_visit=True, locale=language)
    player.page.add_init_script(NOTE_WHEN_PLAYABLE)
    fetched = fetched_before_playable(player.open(address).page)
    assert any("built/js/pages/table.js" in name and size for name, size in fetched)
    assert len(fetched) <= MOST_REQUESTS, fetched
    assert sum(size for _, size in fetched) <= 1000 * kilobytes, fetched


def test_in_debug_mode_the_sources_run_unbundled(new_player, tmp_path):
    with serve(prepared(tmp_path), env={"KINGTUT_DEBUG": "true"}) as server:
        player, asked = new_player(server.url), []
        player.page.on("request", lambda request: asked.append(request.url))
        assert take_hint(player.open(WIN.address)) == ["Kh"]
        player.play("Kh").saved()
    assert any(address.endswith("/js/engine/cards.js") for address in asked)
    assert [address for address in asked if "/built/" in address] == []
