import io
import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from games.deals import catalogue
from games.engine import KING_TUT, Deal, History, parse_log
from tests.games.solver.test_loading import ROOT
from tests.support.positions import EXAMPLE, EXAMPLE_CODE
from tests.support.reference import NUMBERED, PAR

DECK = " ".join(NUMBERED[1])


def run(*args):
    output = io.StringIO()
    call_command(*map(str, args), stdout=output)
    return output.getvalue()


def rows(*args):
    return [json.loads(line) for line in run("solve", "--json", *args).splitlines()]


def test_json_is_a_line_a_deal_in_order():
    found = rows("--deal", "1-12", "--par")
    assert [row["deal"] for row in found] == list(range(1, 13))
    assert [row["par"] or 0 for row in found] == [PAR["king-tut", n] for n in range(1, 13)]
    assert found[4] == {
        "deal": 5,
        "rules": "king-tut",
        "verdict": "unwinnable",
        "moves": [],
        "par": None,
    }
    log = parse_log(" ".join(found[0]["moves"]))
    assert len(log) == 40
    assert History.replay(KING_TUT, Deal.numbered(1), log).position.won


def test_another_process_gives_the_same_answers():
    assert rows("--deal", "1-12", "--jobs", 2) == rows("--deal", "1-12")


def test_a_file_of_decks_is_named_by_its_cards(tmp_path):
    (tmp_path / "decks.txt").write_text(f"My decks\n{DECK}\n{DECK}", encoding="utf-16")
    found = rows(tmp_path / "decks.txt")
    assert [(row["deal"], row["par"]) for row in found] == [(DECK.replace(" ", ""), None)] * 2


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ("--draw 3", "king-tut"),
        ("--draw 1", "king-tut-draw-1"),
        ("--rules pyramid --passes 0", "pyramid-unlimited"),
        ("--rules relaxed-pyramid --clear-all", "strict-pyramid"),
        ("--passes 2 --open-stock", "king-tut passes=2 open-stock"),
        ("--rules pyramid --no-cover-pairs", "pyramid no-cover-pairs"),
    ],
)
def test_varied_rules_are_named(options, name):
    assert rows("--deal", 1, *options.split())[0]["rules"] == name


def test_switches_reach_the_search():
    [row] = rows("--deal", 1, "--par", "--draw", 1, "--passes", 3, "--open-stock")
    assert row["par"] == PAR["relaxed-pyramid", 1]


def test_a_few_deals_are_told_in_full():
    headline, level, *moves = run("solve", "--deal", 1, "--par").splitlines()
    assert headline == "Deal 1, king-tut: winnable, par 40"
    assert level == "  Level: hard. Careless play wins 0.0%."
    assert len(parse_log(" ".join(moves))) == 40


def test_many_deals_get_a_line_each_and_a_summary():
    lines = run("solve", "--deal", "1-20").splitlines()
    wins = sum(PAR["king-tut", number] > 0 for number in range(1, 21))
    assert lines[4] == "Deal 5, king-tut: unwinnable"
    assert lines[21] == f"20 deals: {wins} winnable, {20 - wins} unwinnable, 0 unknown."


@pytest.mark.parametrize(
    ("positions", "words"), [(5, "unknown, as the budget ran out"), (500, "before par was found")]
)
def test_a_spent_budget_is_owned_up_to(positions, words):
    assert words in run("solve", "--deal", 1, "--par", "--positions", positions)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("solve --deal 0", "“0” is not a number from 1"),
        ("solve --deal 9-3", "rising range"),
        ("solve --deal 2147483648", "from 1 to 2147483647"),
        ("solve --deal 1 --rules klondike", "“klondike” is not a rule set"),
        ("solve --deal 1 --passes -1", "not a whole number"),
        ("solve --deal 1 --jobs many", "not a whole number"),
        ("solve --deal 1 --megabytes 0", "1 or more"),
        ("solve --deal 1 --goal aces", "A goal is “score” or a rank"),
        ("solve --deal 1 --deal 2", "--deal: it is given twice"),
        ("solve --deal 1 --rules pyramid --rules king-tut", "--rules: it is given twice"),
        ("solve --deal 1 --draw 1 --draw 3", "--draw: it is given twice"),
        ("solve --deal 1 --open-stock --no-open-stock", "it is given twice"),
        ("solve --deal 1 --pass 2", "unrecognized arguments: --pass"),
        ("solve decks.txt --deal 1", "not both"),
        ("solve 42", "Cannot read 42 .* write --deal 42"),
        ("catalogue --output no/such/folder", "Cannot write to"),
    ],
)
def test_bad_arguments(args, message):
    with pytest.raises(CommandError, match=message):
        run(*args.split())


@pytest.mark.parametrize(("goal", "key"), [("score", "score"), ("a", "removed"), ("10", "removed")])
def test_a_goal_adds_the_most_that_can_be_had_and_a_line_that_has_it(goal, key):
    found = rows("--deal", "4-5", "--goal", goal)
    assert found[1]["verdict"] == "unwinnable"
    for row in found:
        log = parse_log(" ".join(row["moves"]))
        end = History.replay(KING_TUT, Deal.numbered(row["deal"]), log).position
        removed = sum(card.value == (1 if goal == "a" else 10) for card in end.removed)
        assert row[key] == (end.score if goal == "score" else removed) > 0


def test_a_goal_that_the_budget_cannot_prove_is_left_empty():
    assert rows("--deal", 1, "--goal", "score", "--positions", 30)[0]["score"] is None
    assert "before more was ruled out" in run("solve", "--deal", 1, "--goal", "K", "--positions", 3)


def test_a_game_under_way_is_solved_and_its_earlier_play_counts(tmp_path):
    (file := tmp_path / "game.txt").write_text(EXAMPLE)
    [row] = rows(file, "--rules", "relaxed-pyramid", "--goal", "score")
    assert (row["deal"], row["verdict"], row["score"]) == (EXAMPLE_CODE, "winnable", 1290)
    told = run("solve", file, "--rules", "pyramid", "--goal", "K")
    assert told.startswith("Position 1, pyramid: winnable; the best is 4 of 4 kings gone")
    with pytest.raises(CommandError, match="Line 2: These rules allow 1 pass"):
        run("solve", file, "--rules", "pyramid-1-pass")


def test_a_board_is_read_back_and_ranks_alone_are_answered_by_their_places(tmp_path):
    (file := tmp_path / "game.txt").write_text(EXAMPLE)
    _, read_back, *steps = run("solve", file, "--rules", "relaxed-pyramid").splitlines()
    assert read_back == "  Next to be drawn: 4. Top of the waste: 5. Pass 2."
    assert steps[-1].startswith("  Pair the 4 (")
    assert steps[-1].endswith(" with the 9 (row 1)")
    file.write_text(" ".join(str(card)[0] for card in Deal.numbered(22).cards))
    assert "Too few partners are within reach of the 9 (row" in run("solve", file)
    file.write_text(DECK)
    assert "Next to be drawn: 4 of hearts. Waste: empty. Pass 1." in run("solve", file)


def test_a_goal_may_be_a_rank_s_number():
    assert rows("--deal", 4, "--goal", "12") == rows("--deal", 4, "--goal", "Q")


def test_a_faulty_deck_on_standard_input_fails(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(DECK[6:].encode())))
    with pytest.raises(CommandError, match="the jack of diamonds are missing") as caught:
        run("solve")
    assert caught.value.returncode == 1


def test_standard_input_is_solved_without_a_database(tmp_path):
    env = os.environ | {"KINGTUT_DATA_DIR": str(tmp_path), "DATABASE_URL": ""}
    env["DJANGO_SETTINGS_MODULE"] = "kingtut.settings"
    command = [sys.executable, ROOT / "manage.py", "solve", "-"]
    output = subprocess.check_output(command, input=DECK, env=env, text=True)
    assert output.startswith("Deck 1, king-tut: winnable")
    assert not list(tmp_path.glob("*.sqlite3"))


def test_a_rebuilt_catalogue_begins_as_the_shipped_one_does(tmp_path):
    printed = run("catalogue", "--most", 1, "--output", tmp_path / "deals.gz")
    firsts = {}
    for deal in catalogue.proven_deals():
        firsts.setdefault((deal.rules, deal.level, deal.daily), deal)
    assert f"Wrote {len(firsts)} deals" in printed
    # A grade depends on the rest of the pool.
    rebuilt = [deal._replace(grade=0) for deal in catalogue.proven_deals(tmp_path / "deals.gz")]
    assert rebuilt == [deal._replace(grade=0) for deal in firsts.values()]


def test_one_pool_is_rebuilt_and_the_rest_of_the_catalogue_is_kept(tmp_path):
    run("catalogue", "--rules", "triangle", "--most", 1, "--output", tmp_path / "deals.gz")
    shipped, rebuilt = map(
        list, map(catalogue.proven_deals, [catalogue.PATH, tmp_path / "deals.gz"])
    )
    first = [deal.rules for deal in shipped].index("triangle")
    assert [deal.rules for deal in (*rebuilt[first : first + 3], rebuilt[-1])] == ["triangle"] * 4
    assert rebuilt[:first] + rebuilt[first + 3 : -1] == [
        d for d in shipped if d.rules != "triangle"
    ]


def test_giza_is_solved_with_no_word_of_par():
    printed = run("solve", "--deal", 2, "--rules", "giza", "--par")
    assert "Deal 2, giza: winnable in 28 moves\n" in printed
