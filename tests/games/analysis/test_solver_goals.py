"""The solver's page on a game under way, and on goals other than winning."""

import re

import pytest
from django.core.management import call_command
from django_tasks_db.models import DBTaskResult

from games.analysis.models import Search
from games.analysis.queue import tasks
from games.analysis.queue.backend import MAX_ATTEMPTS
from games.deals.decks import read_setups
from games.deals.instructions import instruction
from games.deals.setups import Setup
from games.engine import KING_TUT, RULE_SETS, Deal, History, Move, Position, parse_log
from games.solver import Budget, best
from tests.games.analysis.making import (
    BLOCKED,
    WINNABLE,
    answered,
    cards_of,
    row,
    waiting,
    words,
    work,
)
from tests.support.positions import EXAMPLE, EXAMPLE_CODE

pytestmark = pytest.mark.usefixtures("empty")

RELAXED = RULE_SETS["relaxed-pyramid"]
UNDER_WAY = f"/solver/relaxed-pyramid/{EXAMPLE_CODE}/"
LOST = f"/solver/king-tut/{BLOCKED}/"
POLL = {"HX-Request": "true"}


def steps(page):
    """Each step's moves, and its words."""
    return re.findall(r'data-move="(.+?)"[^>]*>(.+?)<', page)


def line(page):
    return parse_log(" ".join(moves for moves, _ in steps(page)))


def test_a_game_under_way_is_won_by_its_line_which_names_no_suit(client):
    assert client.post("/solver/", {"rules": RELAXED.name, "cards": EXAMPLE}).url == UNDER_WAY
    page = answered(client, f"{UNDER_WAY}?step=0")
    position = Setup.parse(EXAMPLE_CODE, RELAXED.layout).position(RELAXED)
    for move in line(page):
        position = position.after(move)
    assert position.won
    assert f"The shortest win takes {len(line(page))} more moves" in page
    assert "data-by-rank" in page
    assert not re.search("clubs|diamonds", str(steps(page)))
    assert "Play this deal" not in page
    assert "counts as won with help" not in words(client.get(UNDER_WAY))


def test_a_list_may_mix_decks_and_positions_and_keeps_the_goal(client):
    ranks = re.sub("[cdhs]", "", cards_of(1))
    sent = {"rules": RELAXED.name, "goal": "A", "cards": f"{ranks}\n{EXAMPLE}"}
    page = words(client.post("/solver/", sent, follow=True))
    assert "2 decks were read" in page
    assert f'href="{UNDER_WAY}?goal=A"' in page


def test_a_card_without_a_suit_is_named_by_where_it_lies():
    text = "Pyramid: 9 9 9 9 K K 4 4 4 K Stock: 4 Waste: K"
    position = read_setups(text)[0].setup.position(RELAXED)
    said = [
        instruction(position, [Move.parse(move)], by_rank=True)
        for move in ("4c+9s", "4d+9c", "4h+9d", "4s+9c", "Ks")
    ]
    assert said == [
        "Pair the 4 (row 4, the left one) with the 9 (row 3)",
        "Pair the 4 (row 4, card 2 from the left) with the 9 (row 1)",
        "Pair the 4 (row 4, the right one) with the 9 (row 2, the left one)",
        "Pair the 4 (stock) with the 9 (row 1)",
        "Take the king (waste)",
    ]


def test_runs_of_draws_are_one_step_unless_the_address_points_into_one(client):
    address = f"/solver/pyramid/{WINNABLE}/"
    page = answered(client, f"{address}?step=0")
    assert "draw|draw" not in "|".join(moves for moves, _ in steps(page))
    moves, said = next(step for step in steps(page) if step[0].count("draw") > 3)
    count = len(moves.split())
    assert said == f"Draw {count} times"
    start = int(re.search(rf'value="(\d+)"\s+data-move="{moves}"', page)[1])
    inside = words(client.get(address, {"step": start + 1}))
    assert f">Draw {count - 1} times</strong>" in inside
    assert f'value="{start + count}" id="step-next"' in inside
    assert line(inside) == line(page)


@pytest.mark.parametrize(
    ("goal", "heading"), [("score", "Best score: {}"), ("9", "Most 9s: {} of 4")]
)
def test_a_goal_is_answered_with_a_line_that_reaches_it(client, goal, heading):
    most = best(Position.opening(KING_TUT, Deal.numbered(BLOCKED)), goal)
    address = client.post("/solver/", {"deal": BLOCKED, "goal": goal}).url
    page = answered(client, address)
    assert heading.format(most.amount) in page
    assert "data-move" not in page
    shown = words(client.get(f"{address}&step=0"))
    assert History.replay(KING_TUT, Deal.numbered(BLOCKED), line(shown)).moves == most.moves
    assert f'name="goal" value="{goal}"' in shown


def test_a_lost_deal_offers_its_best_score(client):
    assert "Finding its best score" in answered(client, LOST)
    assert client.get(f"{LOST}?goal=score", headers=POLL).status_code == 204
    work()
    assert client.get(f"{LOST}?goal=score", headers=POLL)["HX-Refresh"] == "true"
    score = best(Position.opening(KING_TUT, Deal.numbered(BLOCKED)), "score").amount
    page = words(client.get(LOST))
    assert f"Its best score is <strong>{score}</strong>" in page
    assert "?goal=score&amp;step=0" in page
    assert waiting() == []


def test_a_verdict_is_shown_though_its_best_score_may_not_be_asked_for(client, settings):
    settings.RATE_LIMITS = {"solver-requests": 1}
    assert "It cannot be won" in answered(client, LOST)
    assert waiting() == []


def test_a_spent_budget_is_admitted(client, monkeypatch):
    monkeypatch.setattr(tasks, "DEFAULT_BUDGET", Budget(positions=2))
    assert "stopped before it could rule out more" in answered(client, f"{UNDER_WAY}?goal=score")
    assert "The solver cannot tell" in answered(client, UNDER_WAY)


def test_a_deals_failed_search_is_not_taken_for_a_positions(client):
    deal = row(WINNABLE)
    client.get(f"/solver/king-tut/{WINNABLE}/")
    DBTaskResult.objects.update(status="FAILED", worker_ids=["gone"] * MAX_ATTEMPTS)
    Search.objects.create(pk=deal.pk, rules=RELAXED.name, code=EXAMPLE_CODE, goal="win")
    assert "It can be won" in answered(client, UNDER_WAY)


def test_a_goals_line_on_a_daily_is_withheld_too(client):
    row(WINNABLE, shelf="daily")
    page = answered(client, f"/solver/king-tut/{WINNABLE}/?goal=score&step=5")
    assert "This deal is kept for a daily." in page
    assert not re.search("data-move|data-hint|Show the solution", page)


def test_pruning_forgets_what_was_asked(client):
    answered(client, UNDER_WAY)
    call_command("prune")
    assert not Search.objects.exists()
    assert "It can be won" in answered(client, UNDER_WAY)
