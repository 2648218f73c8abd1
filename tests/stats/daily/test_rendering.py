import pytest
from django.test.signals import template_rendered
from stats.daily.rendering import Renderer

from stats.daily.models import Entry
from stats.daily.rankings import Rankings, results_of
from tests.stats.daily.conftest import LINE, crowd
from tests.stats.daily.planting import PAR, the_long_way


@pytest.fixture
def parts():
    """The names of the templates that are rendered, but for the one that joins them."""
    names = []

    def note(template, **kwargs):
        if not template.name.endswith("live.html"):
            names.append(template.name)

    template_rendered.connect(note)
    yield names
    template_rendered.disconnect(note)


def render_for_all(renderer, daily):
    return renderer.render(Rankings(daily), [None, *results_of(Entry.objects.order_by("pk"))])


def test_sharing_parts_changes_nobodys_rankings(daily, visitor):
    players = [visitor(f"<b>{number}") for number in range(5)]
    logs = [LINE.log, the_long_way(LINE), the_long_way(LINE), f"hint {LINE.log}", "draw"]
    for player, log in zip(players, logs, strict=True):
        player.play(log)
    renderer = Renderer()
    for change in (
        lambda: crowd(daily, [PAR] * 8),
        lambda: players[0].choose(nickname="Nefer"),
        lambda: players[1].choose(off_board="on"),
        lambda: players[4].play(LINE.first(6)),
    ):
        change()
        polled = [each.get(f"/daily/{daily.date}/rankings/live/").text for each in players]
        assert render_for_all(renderer, daily)[1:6] == polled
    assert len(set(polled)) == len(players)
    assert "&lt;b&gt;2" in polled[0]


def test_a_new_result_renders_no_more_for_more_watchers(daily, parts):
    renderer, counts = Renderer(), []
    for size in (10, 100):
        crowd(daily, [PAR + 1, PAR + 9] * size)
        render_for_all(renderer, daily)
        crowd(daily, [PAR + 5])
        parts.clear()
        render_for_all(renderer, daily)
        counts.append(len(parts))
    assert 0 < counts[1] <= counts[0]
