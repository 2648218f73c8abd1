"""What the engine, the solver and the table say reaches the catalogue as whole messages."""

import pickle

import pytest
from django.template import Context, Template
from django.utils import translation
from django.utils.translation import trans_real

from games.decks import read_decks
from games.engine import KING_TUT, Card, Deal, EngineError, History, Move, Position, parse_log
from games.engine.cards import PACK
from games.solver.obstacles import find_obstacle
from games.table import board
from games.templatetags.kingtut import cards
from games.text import words

FRENCH = {
    "hearts": "cœur",
    "clubs": "trèfle",
    "queen": "dame",
    "King Tut": "Toutânkhamon",
    "queen of %(suit)s": "dame de %(suit)s",
    "the queen of %(suit)s": "la dame de %(suit)s",
    "the ace of %(suit)s": "l’as de %(suit)s",
    "the last queen": "la dernière dame",
    "%(card)s is still in the stock": "%(card)s est au talon",
    "%(card)s has %(partners)s above it": "%(partners)s domine %(card)s",
    "Action %(number)d (%(action)s): %(reason)s": "%(reason)s (coup %(number)d)",
    "The stock still has cards to draw": "Le talon n’est pas vide",
    "%(card)s, row %(row)d, free": '%(card)s, "<libre>"',
    ("Line %(first)d: the deck has %(count)d of 52 cards; %(missing)s is missing", 0): (
        "Il manque %(missing)s"
    ),
}
QUEEN = Card.parse("Qh")
ACE = Card.parse("Ac")
START = History.replay(KING_TUT, Deal.numbered(1))


@pytest.fixture
def french(monkeypatch):
    catalogue = trans_real.DjangoTranslation("fr")
    for english, translated in FRENCH.items():
        catalogue._catalog[english] = translated
    monkeypatch.setitem(trans_real._translations, "fr", catalogue)
    with translation.override("fr"):
        yield
    board._labels_in.cache_clear()


def test_english_is_what_the_engine_says():
    for card in PACK:
        assert words.card_name(card) == card.name
        assert words.the_card(card) == f"the {card.name}"
    assert len({card.name for card in PACK}) == 52


def test_names_are_translated(french):
    template = Template("{% load kingtut %}{{ card|card_name }}, {{ rules|rules_title }}")
    context = Context({"card": QUEEN, "rules": KING_TUT})
    assert template.render(context) == "dame de cœur, Toutânkhamon"
    assert words.the_card(QUEEN) == "la dame de cœur"
    assert words.rank_name(QUEEN.value) == "dame"
    assert QUEEN.name == "queen of hearts"


def test_a_refusal_gets_its_capital_after_translation(french):
    position = Position(KING_TUT, (ACE,) + (None,) * 27, stock=(QUEEN,))
    move = Move.removing(ACE, QUEEN)
    assert words.explain(position.refusal(move)) == "La dame de cœur est au talon"
    assert position.objection(move) == "The queen of hearts is still in the stock"


def test_a_translation_may_reorder_an_obstacle(french):
    position = Position(KING_TUT, (QUEEN, ACE) + (None,) * 26, stock=())
    assert words.explain(find_obstacle(position)) == "La dernière dame domine l’as de trèfle"


def test_an_error_is_translated_with_its_cause_even_from_another_process(french):
    with pytest.raises(EngineError) as caught:
        START.after(*parse_log("recycle"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert words.explain(error) == "Le talon n’est pas vide (coup 1)"
    assert str(error) == "Action 1 (recycle): The stock still has cards to draw"


def test_a_plural_is_translated(french):
    with pytest.raises(EngineError) as caught:
        read_decks("\n".join([" ".join(str(card) for card in PACK if card != QUEEN)] * 2))
    assert words.explain(caught.value) == "Il manque la dame de cœur"


@pytest.mark.parametrize("kind", [EngineError, ValueError])
def test_an_error_of_plain_text_keeps_it(french, kind):
    assert words.explain(kind("100% hearts")) == "100% hearts"


def test_card_labels_follow_the_language_and_are_escaped(french):
    def markup():
        return cards(board.board_of(START).cards, picked="", hinted=(), bare=True)

    assert 'aria-label="dame de cœur, &quot;&lt;libre&gt;&quot;"' in markup()
    with translation.override("en-gb"):
        assert 'aria-label="queen of hearts, row 7, free"' in markup()
