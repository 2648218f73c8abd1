import pytest

from games.engine import Card, Deal, Move, NotationError, Rules, format_log, parse_log
from tests.support.reference import NUMBERED


def test_numbered_deals_match_the_reference():
    for number, cards in NUMBERED.items():
        assert [str(card) for card in Deal.numbered(number).cards] == cards


def test_a_deal_reads_back_as_it_was_written():
    spelled = "".join(NUMBERED[1])
    assert str(Deal.parse(spelled)) == spelled
    assert str(Deal.parse("001")) == "1"
    assert Deal.parse(spelled) == Deal.parse("1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0", "no deal 0"),
        ("2147483648", "no deal 2147483648"),
        ("9" * 5000, "is not a deal"),
        ("²", "is not a deal"),
        ("-1", "is not a deal"),
        ("Xx" + "".join(NUMBERED[1][1:]), "“Xx” is not a card"),
        ("2d" + "".join(NUMBERED[1][1:]), "2 of diamonds is dealt twice.*jack of diamonds is miss"),
    ],
)
def test_a_bad_deal_names_its_fault(text, cause):
    with pytest.raises(NotationError, match=cause):
        Deal.parse(text)


def test_a_pair_is_read_in_either_order_and_written_low_first():
    assert Move.parse("9d+4c") == Move.removing(Card(4, "c"), Card(9, "d"))
    assert format_log(parse_log(" 9d+4c\tundo  Kh ")) == "4c+9d undo Kh"


@pytest.mark.parametrize("word", ["Draw", "4c+", "4c+9d+Kh", "10h", "\x00", "x" * 999])
def test_a_bad_action_is_named_briefly(word):
    with pytest.raises(NotationError, match=r"^Action 2: “.{1,25}” is not a move$") as caught:
        parse_log(f"draw {word}")
    assert str(caught.value).isprintable()


def test_an_unknown_rule_set_lists_the_known_ones():
    with pytest.raises(NotationError, match=r"“klondike” is not a rule set.*strict-pyramid"):
        Rules.named("klondike")


@pytest.mark.parametrize(("draw", "passes"), [(2, 0), (1, -1)])
def test_impossible_switches_are_refused(draw, passes):
    with pytest.raises(NotationError):
        Rules(draw, passes)
