"""The shipped counts of winnable deals: the solver agrees, the command rebuilds them, and the
manual quotes them."""

import io
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.deals import winnable
from games.deals.winnable import Stretch, counting
from games.engine import KING_TUT, RULE_SETS, Deal, Position
from games.solver import Budget, Verdict, solve
from tests.support.reference import WINNABLE, WITH_VERDICTS

ROOT = Path(__file__).parents[3]
SHIPPED = winnable.read()


def shares(*args):
    output = io.StringIO()
    call_command("shares", *map(str, args), stdout=output)
    return output.getvalue()


def reference(rules, first, last):
    """The stretch as a separate solver found it."""
    return Stretch(rules, first, last, sum(WINNABLE[rules, n] for n in range(first, last + 1)))


def test_every_deal_that_is_asked_for_is_counted_once():
    assert [stretch[:3] for stretch in SHIPPED] == [
        (rules.name, first, first + counting.STRETCH - 1)
        for rules, size in counting.SIZES.items()
        for first in range(1, size, counting.STRETCH)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", RULE_SETS)
def test_the_solver_still_finds_the_last_stretch(name):
    stretch = [stretch for stretch in SHIPPED if stretch.rules == name][-1]
    assert counting.search(RULE_SETS[name], stretch.first, stretch.last) == stretch


def test_a_deal_that_outruns_its_budget_is_searched_again_with_more():
    budget, numbers = Budget(positions=1), range(1, 21)
    hurried = {
        n: solve(Position.opening(KING_TUT, Deal.numbered(n)), budget=budget) for n in numbers
    }
    unknown = [n for n in numbers if hurried[n].verdict is Verdict.UNKNOWN]
    found = [counting.is_winnable(KING_TUT, n, budget) for n in unknown]
    assert found == [WINNABLE["king-tut", n] for n in unknown]
    assert set(found) == {True, False}


@pytest.fixture
def output(tmp_path, monkeypatch):
    monkeypatch.setattr(counting, "STRETCH", 10)
    for name in RULE_SETS.keys() - WITH_VERDICTS:
        monkeypatch.delitem(counting.SIZES, RULE_SETS[name])
    return tmp_path / "counts.tsv"


def test_the_command_counts_as_a_separate_solver_does(output):
    printed = shares("--most", 15, "--output", output)
    expected = [reference(name, *ends) for name in WITH_VERDICTS for ends in ((1, 10), (11, 15))]
    assert winnable.read(output) == expected
    assert f"king-tut: {reference('king-tut', 1, 15).winnable} of 15 winnable, " in printed
    assert list(output.parent.iterdir()) == [output]


def test_one_rule_set_is_counted_and_the_others_keep_their_counts(output):
    shares("--rules", "giza", "--most", 10, "--output", output)
    first = [stretch.rules for stretch in SHIPPED].index("giza")
    others = [stretch for stretch in SHIPPED if stretch.rules != "giza"]
    assert winnable.read(output) == [*others[:first], reference("giza", 1, 10), *others[first:]]


def test_an_interrupted_count_keeps_the_old_file_and_resumes(output, monkeypatch):
    searched, is_winnable = [], counting.is_winnable

    def interrupted_once(rules, number):
        searched.append((rules.name, number))
        if len(searched) == 12:
            raise KeyboardInterrupt
        return is_winnable(rules, number)

    monkeypatch.setattr(counting, "is_winnable", interrupted_once)
    output.write_text("as it was")
    with pytest.raises(CommandError, match="The same command resumes"):
        shares("--most", 15, "--output", output)
    assert output.read_text() == "as it was"
    shares("--most", 15, "--output", output)
    assert searched[12] == ("king-tut", 11)
    assert winnable.read(output)[:2] == [
        reference("king-tut", 1, 10),
        reference("king-tut", 11, 15),
    ]


def test_progress_towards_other_sizes_is_not_counted(output):
    others = [reference("king-tut", 1, 10), reference("king-tut", 11, 20)]
    winnable.write(others, output.with_name("counts.tsv.partial"))
    shares("--most", 3, "--output", output)
    assert winnable.read(output) == [reference(name, 1, 3) for name in WITH_VERDICTS]


@pytest.mark.parametrize("damage", [b"", b"\xff", b"rules\nking-tut\t1\t10"])
def test_damaged_progress_is_named(output, damage):
    output.with_name("counts.tsv.partial").write_bytes(damage)
    with pytest.raises(CommandError, match=r"counts\.tsv\.partial is not a file of counts"):
        shares("--most", 1, "--output", output)


def test_a_file_that_cannot_be_written_is_one_line(output):
    with pytest.raises(CommandError, match="Cannot write to"):
        shares("--output", output / "nowhere")
    output.with_name("counts.tsv.new").mkdir()
    with pytest.raises(CommandError, match="The same command resumes"):
        shares("--most", 1, "--output", output)


def test_the_manual_quotes_the_counts():
    rows = [
        f"| `{name}` | {share.total:,} | {share.wins:,} | {share.rate:.2%} "
        f"| {share.low:.2%} to {share.high:.2%} |\n"
        for name, share in winnable.shipped_shares().items()
    ]
    assert f"|---|\n{''.join(rows)}\n" in (ROOT / "docs/solver.md").read_text("utf-8")
    king_tut = winnable.shipped_shares()["king-tut"]
    assert f"about {king_tut.rate:.0%} of King Tut" in (ROOT / "README.md").read_text("utf-8")
