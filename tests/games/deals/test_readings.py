"""A text is read as its writer meant it, or refused. It is never read as another board."""

import random

import pytest

from games.deals.decks import read_setups
from games.decks import read_decks
from games.engine import KING_TUT, RULE_SETS, Deal, NotationError
from tests.support.positions import EXAMPLE, EXAMPLE_CODE, half_played, sections_of

TWO = Deal.numbered(2)
CODES = [str(card) for card in TWO.cards]
PYRAMID, STOCK = " ".join(CODES[:28]), " ".join(CODES[28:])
ROWS = "\n".join(" ".join(CODES[row * (row + 1) // 2 :][: row + 1]) for row in range(7))
LABELS = [
    ("Pyramid", "Deck", "Discard pile", "Pass"),
    ("Pirámide", "Mazo", "Descarte", "Pasada"),
    ("PIRAMIDE", "BARAJA", "DESCARTES", "PASADA"),
    ("Pyramide ", "Pioche ", "Défausse ", "Tour "),
    ("Pyramide", "Stapel", "Ablage", "Runde"),
    ("Pirâmide", "Monte", "Descarte", "Passada"),
    ("الهرم", "المخزون", "الكومة", "الدورة"),
    ("Pyramid (apex first)", "Stock, from its top", "Waste (bottom first)", "Pass"),
]


def values(setup):
    piles = (setup.pyramid, setup.stock, setup.waste)
    return [[card and card.value for card in pile] for pile in piles]


@pytest.mark.parametrize("labels", LABELS, ids=lambda labels: labels[1])
def test_labels_in_six_languages(labels):
    pyramid, stock, *_ = labels
    for between in ("\n", " "):
        assert read_decks(f"{stock}: {STOCK}{between}{pyramid}: {PYRAMID}") == [TWO]
    assert read_decks(f"{stock}:\n{STOCK}\n\n{pyramid}:\n{ROWS}\n" * 2) == [TWO, TWO]
    text = EXAMPLE
    for english, label in zip(("Pyramid", "Stock", "Waste", "Pass"), labels, strict=True):
        text = text.replace(f"{english}:", f"{label}:")
    assert [str(each.setup) for each in read_setups(text)] == [EXAMPLE_CODE]


@pytest.mark.parametrize(
    "text",
    [
        f"Deck: {PYRAMID} {STOCK}",
        f"Mazo:\n{ROWS}\n{STOCK}",
        f"Deck 7\nStock: {STOCK}\nPyramid: {PYRAMID}",
        f"Deck:\n{ROWS}\nStock: {STOCK}",
        f"{ROWS}\nDeck: {STOCK}",
        f"Pyramid solitaire, Monday\n{ROWS}\nStock:\n24 cards\n{STOCK}",
        f"deck,pyramid,stock\n7,{PYRAMID},{STOCK}",
        "\n".join(" ".join(CODES[at : at + 24]) for at in (0, 24, 48)),
        "\n".join(f"Fila {n}: {row}" for n, row in enumerate(ROWS.split("\n"), 1)) + f"\n{STOCK}",
    ],
    ids=lambda text: text[:20],
)
def test_what_leaves_no_doubt_is_read(text):
    assert read_decks(text) == [TWO]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Reserve: {STOCK}\nPyramid: {PYRAMID}", "Line 1: “Reserve” is not a label"),
        (f"Pyramid: {PYRAMID}\nPlayed: {STOCK}", "Line 2: “Played” is not a label"),
        (f"Pakka: {STOCK}\nPyramidi: {PYRAMID}", "Line 2: “Pyramidi” is not a label"),
        (f"Pakka\n{STOCK}\nPyramidi\n{PYRAMID}", "Line 3: “Pyramidi” is not a label"),
        (f"Reserve\n{STOCK}\nPyramid\n{PYRAMID}", "Line 3: it is not clear where the cards before"),
        (f"{STOCK}\n{PYRAMID}", "Line 1 names the cards out of dealing order"),
        (f"Deck: {STOCK}\n{PYRAMID}", "Line 1 names the cards out of dealing order"),
        (f"{ROWS}\nStock (bottom first): {STOCK}", "Line 8: .* is not a label"),
        (f"{ROWS}\nStock:\nlast card first\n{STOCK}", "Line 9: .* is not a label"),
        (f"Pyramid (base first): {PYRAMID}\nStock: {STOCK}", "Line 1: .* is not a label"),
        (f"Stock reversed\n{PYRAMID} {STOCK}", "Line 1: “Stock reversed” is not a label"),
        (f"Deck,Pyramid\n{STOCK},{PYRAMID}", "Line 1 names the cards out of"),
        (f"pioche;pyramide\n{STOCK};{PYRAMID}", "Line 1 names the cards out of"),
        (f"pyramid,waste,stock\n{PYRAMID},{STOCK}", "Line 1 names the cards out of"),
        (
            ",".join([*(f"s{n}" for n in range(24)), *(f"p{n}" for n in range(28))])
            + f"\n{STOCK} {PYRAMID}",
            "Line 1 names the cards out of",
        ),
        ("\n".join(f"{52 - n}. {code}" for n, code in enumerate(CODES[::-1])), "out of dealing"),
        ("\n".join(f"{52 - n},{code}" for n, code in enumerate(CODES[::-1])), "out of dealing"),
        (EXAMPLE.replace("Waste:", "Waste (top first):"), "Line 7: .* is not a label"),
        (EXAMPLE.replace("Waste:", "Talon:"), "Line 7: it is not clear where the cards before"),
        ("\n".join(f"{code},{n},red" for n, code in enumerate(CODES)), "Line 52: .* is not a card"),
        (EXAMPLE + " left", "“2 left” is not the number of a pass"),
        (EXAMPLE + ".5", "“2.5” is not the number of a pass"),
        (EXAMPLE + "\nPass: 3", "is not the number of a pass"),
        (EXAMPLE.replace("Pass:", "Pass left:"), "Line 8: “Pass left” is not a label"),
        (EXAMPLE.replace("4 J 2", "4 J 2 10 3 Q"), "Cards leave in pairs"),
    ],
    ids=lambda value: value[:20],
)
def test_what_could_be_another_board_is_refused(text, cause):
    with pytest.raises(NotationError, match=cause):
        read_setups(text)[0].position(KING_TUT)


@pytest.fixture(params=["suits", "ranks"])
def fill(request):
    """Puts deal 2 into a pattern: P and S are its piles, a to g its rows, x and y half a stock."""
    codes = CODES if request.param == "suits" else [code[0] for code in CODES]
    parts = {"P": codes[:28], "S": codes[28:], "x": codes[28:40], "y": codes[40:]}
    parts |= {name: codes[row * (row + 1) // 2 :][: row + 1] for row, name in enumerate("abcdefg")}
    texts = {name: " ".join(cards) for name, cards in parts.items()}
    rows = "\n".join(texts[name] for name in "abcdefg")
    return lambda pattern: pattern.format(rows=rows, **texts)


@pytest.mark.parametrize(
    "pattern",
    [
        *(f"{name}: {{S}} {{P}}" for name in ("Stock", "Reserve", "Waste", "Deck (stock first)")),
        *(f"{name}: {{S}} {{P}}" for name in ("Stock, then pyramid", "Pioche puis pyramide")),
        *(f"{{S}}{gap}{{P}}" for gap in (",", "  ", "\t", " | ", " - ")),
        *(f"{{x}}\n{{y}}{gap}{{P}}" for gap in ("\n", "\n\n", "\n# the others\n")),
        "reserve,pyramid\n{S} {P}",
        "id,draw,tableau\n{S} {P}",
        "# the pyramid comes after the stock\n{S} {P}",
        "Reserve:\n{x}\n{y}\n{P}",
        "# stock\n{x}\n{y}\n# pyramid\n{P}",
        "{P} {S}\nStock:\n{S} {P}",
        "{P} {S}\nReserve:\n{S} {P}",
        "{rows}\n# waste\n{S}",
        "{rows}\nStock: {S} # bottom first",
        "# The stock is bottom first\n{rows}\nStock: {S}",
        "{rows}\nStock: {S}\n(top card last)",
        "{P} {S} reversed",
        "{rows}\nReserve (bottom first): {S}",
        "{rows}\nStock: {x}\nWaste: {y} # top first",
        "# all piles from the top\n{rows}\nStock: {x}\nWaste: {y}",
        "{rows}\nStock: {x}\nWaste (last card first): {y}",
        "Stock/Pyramid: {S} {P}",
        "{rows}\nStock: {x}\n# waste\n{y}",
        "Pyramid: {g} / {f} / {e} / {d} / {c} / {b} / {a}\nStock: {S}",
        "pyramid: [[{g}], [{f}], [{e}], [{d}], [{c}], [{b}], [{a}]], stock: [{S}]",
        "Pyramid: {c} / {b} / {a}\nStock: {S}",
        "Pyramid:\n{c}\n{b}\n{a}\nStock: {S}",
        "{rows}\nStock:\nRow 2: {y}\nRow 1: {x}",
        "{rows}\nStock 2: {y}\nStock 1: {x}",
        "{rows}\n# row 2\n{y}\n# row 1\n{x}",
    ],
)
def test_any_sign_of_another_order_is_refused(fill, pattern):
    with pytest.raises(NotationError, match=r"out of dealing order|not a label|no pyramid"):
        read_setups(fill(pattern))


@pytest.mark.parametrize(
    "pattern",
    [
        *(f"{{rows}}\n{name}: {{S}}" for name in ("Stockpile", "Draw", "Reserve", "Hand", "Rest")),
        *(f"{{rows}}\nStock ({note}): {{S}}" for note in ("face down", "in draw order")),
        *(f"Pyramid {note}: {{P}}\nStock: {{S}}" for note in ("rows", "(row by row)")),
        *(
            "".join(f"{name}{n}: {{{row}}}\n" for n, row in enumerate("abcdefg", 1)) + "Stock: {S}"
            for name in ("R", "Line ", "Level ", "Zeile ")
        ),
        *(f"{title}\n{{P}} {{S}}" for title in ("Draw 3", "Hand 12", "Pyramid last night")),
        "Pyramid: {P}\n\nRemaining cards:\n{x}\n{y}",
        "# pyramid\n{P}\n# stock\n{S}",
        "# Pyramid\nStock: {S} # top first\nPyramid: {P}",
        "{a} / {b} / {c} / {d} / {e} / {f} / {g} / {S}",
        "{rows}\nStock (24):\nRow 1: {x}\nRow 2: {y}",
    ],
)
def test_a_shape_or_a_note_that_agrees_with_dealing_order_is_read(fill, pattern):
    assert values(read_setups(fill(pattern))[0].setup)[:2] == [
        [card.value for card in pile] for pile in (TWO.cards[:28], TWO.cards[28:])
    ]


def test_a_comment_may_give_each_pile_its_own_direction():
    for comment in ("# stock top first, waste bottom first\n{}", "{}\n# waste from the bottom."):
        assert str(read_setups(comment.format(EXAMPLE))[0].setup) == EXAMPLE_CODE


@pytest.mark.parametrize("width", range(1, 30))
def test_wrapping_and_columns_are_no_sign_of_another_order(width):
    ranks = [code[0].replace("T", "10").rjust(3) for code in CODES]
    text = "\n".join("".join(ranks[at : at + width]) for at in range(0, 52, width))
    assert read_decks(text) == read_decks(" ".join(code[0] for code in CODES))


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#NAME?"])
def test_a_spreadsheets_error_is_not_a_comment_that_hides_its_row(error):
    assert read_decks(f"{error},{PYRAMID},{STOCK}\n2,{PYRAMID},{STOCK}") == [TWO, TWO]


@pytest.mark.parametrize("title", ["Deck 2", "Mazo #12", "Pyramid 28", "Deal 13", "2026-12-31"])
def test_the_number_in_a_title_is_no_card(title):
    ranks = " ".join(code[0] for code in CODES)
    assert read_decks(f"{title}\n{ranks}\n" * 2) == read_decks(ranks) * 2
    assert [str(each.setup) for each in read_setups(f"{title}\n{EXAMPLE}")] == [EXAMPLE_CODE]


def test_the_pass_must_be_given_where_it_changes_the_answer():
    [reading] = read_setups(EXAMPLE.replace("Pass: 2", ""))
    for name in ("king-tut", "pyramid-1-pass"):
        assert reading.position(RULE_SETS[name]).pass_number == 1
    with pytest.raises(NotationError, match="Line 2: These rules count the passes"):
        reading.position(RULE_SETS["relaxed-pyramid"])


@pytest.mark.parametrize(
    ("ranks", "between"),
    [
        ({"A": "1", "T": "10", "J": "11", "Q": "12", "K": "13"}, " "),
        ({"A": "1", "T": "0"}, " "),
        ({"A": "1", "T": "0"}, ""),
        ({"A": "1", "T": "10"}, ""),
        ({"A": "1"}, ""),
        ({"T": "0"}, ""),
        ({"T": "10", "J": "11", "Q": "12", "K": "13"}, ""),
    ],
    ids=str,
)
def test_ranks_written_as_numbers(ranks, between):
    chance = random.Random(1)
    for number in range(1, 41):
        deal = Deal.numbered(number)
        written = [ranks.get(str(card)[0], str(card)[0]) for card in deal.cards]
        suited = (rank + card.suit for rank, card in zip(written, deal.cards, strict=True))
        assert read_decks(between.join(suited)) == [deal]
        [bare] = read_decks(between.join(written))
        assert [card.value for card in bare.cards] == [card.value for card in deal.cards]

        position = half_played(KING_TUT, deal, chance)
        text = "\n".join(sections_of(position, dict(zip(deal.cards, written, strict=True)).get))
        assert values(read_setups(text.replace(" ", between))[0].setup) == values(position)


def test_numbers_up_to_13_run_together_with_1_for_an_ace_are_never_misread():
    for number in range(1, 41):
        wanted = [card.value for card in Deal.numbered(number).cards]
        try:
            [deal] = read_decks("".join(map(str, wanted)))
        except NotationError:
            continue
        assert [card.value for card in deal.cards] == wanted


def test_arabic_digits_and_direction_marks():
    text = EXAMPLE.translate(str.maketrans("0123456789 ", "٠١٢٣٤٥٦٧٨٩،")).replace("\n", "\u2069\n")
    assert str(read_setups(text)[0].setup) == EXAMPLE_CODE
