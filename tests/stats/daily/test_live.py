import pytest
from django.test.signals import template_rendered

from games.deals.dailies import Kind
from stats.daily.live import Board
from stats.daily.models import Entry
from tests.stats.daily.conftest import DAY, LINE, TODAY, crowd
from tests.stats.daily.planting import PAR, line_on, plant, plant_all, the_long_way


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


def render_for_all(board):
    readers = {None, *Entry.objects.values_list("player", flat=True)}
    return board.pages(board.read(readers), readers)


def test_sharing_parts_changes_nobodys_rankings(daily, visitor):
    players = [visitor(f"<b>{number}") for number in range(5)]
    logs = [LINE.log, the_long_way(LINE), the_long_way(LINE), f"hint {LINE.log}", "draw"]
    for player, log in zip(players, logs, strict=True):
        player.play(log)
    board = Board(daily)
    for change in (
        lambda: crowd(daily, [PAR] * 8),
        lambda: players[0].choose(nickname="Nefer"),
        lambda: players[1].choose(off_board="on"),
        lambda: players[4].play(LINE.first(6)),
    ):
        change()
        polled = [each.get(f"/daily/{daily.date}/rankings/live/").text for each in players]
        pushed = render_for_all(board)
        assert [pushed[each.player.pk] for each in players] == polled
    assert len(set(polled)) == len(players)
    assert "&lt;b&gt;2" in polled[0]


def test_each_daily_is_ranked_on_its_own(visitor):
    plant_all(TODAY)
    ana, bob = visitor("Ana"), visitor("Bob")
    ana.play(kind=Kind.PYRAMID)
    bob.play()
    bob.play(line_on(TODAY, Kind.PYRAMID).first(2), kind=Kind.PYRAMID)
    names = {kind: [name for _, name, _ in ana.rows(kind=kind)] for kind in Kind}
    assert names == {"pyramid": ["Ana", "Bob"], "king-tut": ["Bob"], "special": []}


@pytest.mark.parametrize(
    ("log", "aim"),
    [
        ("draw", "Nobody has won it yet"),
        (the_long_way(LINE), f"To aim at: the shortest win is {PAR} moves."),
        (LINE.log, "Can a friend match it?"),
    ],
)
def test_a_board_of_one_has_something_to_aim_at(daily, me, log, aim):
    me.play(log)
    assert aim in me.reads()


@pytest.mark.parametrize("days", range(3))
def test_an_unwon_special_is_counted_against_its_own_goal(me, days):
    day = plant(TODAY - days * DAY, Kind.SPECIAL).date
    line = line_on(day, Kind.SPECIAL)
    me.play(line.first(1), day=day, kind=Kind.SPECIAL)
    said = {"giza": "1 of 52 cards", "four-aces": "0 of 4 aces", "triangle": "1 of 28 cards"}
    assert said[line.rules] in me.reads(f"/daily/{day}/special/rankings/live/")


def test_a_new_result_renders_no_more_for_more_watchers(daily, parts):
    board, counts = Board(daily), []
    for size in (10, 100):
        crowd(daily, [PAR + 1, PAR + 9] * size)
        render_for_all(board)
        crowd(daily, [PAR + 5])
        parts.clear()
        render_for_all(board)
        counts.append(len(parts))
    assert 0 < counts[1] <= counts[0]
