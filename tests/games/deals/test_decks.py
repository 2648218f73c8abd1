import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.deals.decks import read_setups
from games.decks import read_decks
from games.engine import Deal, NotationError

ONE, TWO = Deal.numbered(1), Deal.numbered(2)
CODES = [str(card) for card in ONE.cards]
OTHERS = [str(card) for card in TWO.cards]
LINE = " ".join(CODES)
RANKS = " ".join(code[0] for code in CODES)
PYRAMID = "Pyramid: " + " ".join(CODES[:28])
STOCK = "Stock: " + " ".join(CODES[28:])
SYMBOLS = str.maketrans("cdhs", "♣♦♥♠")


def triangle(codes):
    rows = [" ".join(codes[row * (row + 1) // 2 :][: row + 1]).center(24) for row in range(7)]
    return "\n".join([*rows, "", "Stock: " + " ".join(codes[28:])])


SPELLINGS = {
    "plain": LINE,
    "upper case": LINE.upper(),
    "lower case": LINE.lower(),
    "tens": LINE.replace("T", "10"),
    "symbols": LINE.replace("T", "10").translate(SYMBOLS),
    "hollow symbols": LINE.translate(str.maketrans("cdhs", "♧♢♡♤")),
    "emoji": " ".join(f"{code}\ufe0f" for code in CODES).translate(SYMBOLS),
    "spaced symbols": " ".join(map(" ".join, CODES)).translate(SYMBOLS),
    "full width": LINE.translate({code: code + 0xFEE0 for code in range(33, 127)}),
    "commas": ", ".join(CODES),
    "semicolons": ";".join(CODES) + ";;",
    "tabs": "\t".join(CODES),
    "run together": "".join(CODES).replace("T", "10"),
    "a list": str(CODES),
    "a column": "card\r\n" + "\r\n".join(CODES),
    "a numbered column": "\n".join(f"{place}. {code}" for place, code in enumerate(CODES, 1)),
    "double spaced": "\r\r".join(CODES),
    "a triangle": triangle(CODES),
    "a title": f"As dealt on 3rd March, a path to nowhere\n\n{LINE}\n\n",
    "a label": f"Deck #1: {LINE}",
    "comments": f"# Ah Kd: first\n{LINE} # note: Ah was hard",
    "other columns": f"Tuesday,{','.join(CODES)},not solved",
    "dashes": " - ".join(CODES),
    "bullets": "-----\n" + "\n".join(f"- {code}" for code in CODES),
    "stock first": f"{STOCK}\n{PYRAMID}",
    "stock first, on one line": f"{STOCK} {PYRAMID}",
    "stock first, under a title": f"Pyramid\n{STOCK}\n{PYRAMID}",
    "labels without colons": f"{STOCK}\n{PYRAMID}".replace(": ", "\n"),
    "labels in cells": f"{STOCK}\n{PYRAMID}".upper().replace(":", "").replace(" ", ","),
    "labels with notes": f"{STOCK}\n{PYRAMID}".replace(":", " (from the top):"),
    "bold labels": f"**{STOCK}\n**{PYRAMID}".replace(":", ":**"),
    "labels with counts": f"{STOCK}\n{PYRAMID}".replace("k:", "k 24:").replace(
        "d:", "d, apex first:"
    ),
    "other labels": f"{STOCK}\n{PYRAMID}".replace("Stock", "Talon").replace("Pyramid", "Board"),
    "headings": f"{STOCK}\n{PYRAMID}".replace(": ", " order\n"),
    "a label on each line": f"{PYRAMID}\n{STOCK[:42]}\nStock: {STOCK[42:]}",
    "the rules above": f"Draw 3\n3/4/5\nPass: unlimited\n{LINE}",
    "notes below": f"{LINE}\nWon on the second pass: 45 moves\nPass 2 was where I got stuck",
    "a note above": f"Note: the stock comes after the pyramid\n{LINE}",
    "an empty waste": f"Waste: none\n{STOCK}\nPass: 1\n{PYRAMID}",
    "named for its game": f"Pyramid: {LINE}",
    "a header": ",".join(f"card{place}" for place in range(52)) + "\n" + ",".join(CODES),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_spellings(text):
    assert read_decks(text) == [ONE]


@pytest.mark.parametrize(
    "text",
    [
        RANKS,
        RANKS.replace(" ", "").lower(),
        RANKS.replace("T", "10").replace(" ", ""),
        f"As dealt at the start\nDeal 2345\n{triangle(RANKS.split())}",
        f"2,{RANKS.replace(' ', ',')},hard",
        "\n".join(f"{place}. {rank}" for place, rank in enumerate(RANKS.split(), 1)),
        f"Stock: {RANKS[56:]}\nPyramid: {RANKS[:56]}",
    ],
)
def test_ranks_are_given_suits_in_dealing_order(text):
    [deal] = read_decks(text)
    assert [card.value for card in deal.cards] == [card.value for card in ONE.cards]
    for value in range(1, 14):
        assert "".join(card.suit for card in deal.cards if card.value == value) == "cdhs"


@pytest.mark.parametrize("layout", [" ".join, triangle])
def test_suit_signs_that_a_stray_byte_spoils_are_refused(layout):
    with pytest.raises(NotationError):
        read_decks(b"# caf\xe9\n" + layout([code.translate(SYMBOLS) for code in CODES]).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_encodings(encoding):
    assert read_decks(f"Données\r\n{SPELLINGS['symbols']}\r\n".encode(encoding)) == [ONE]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_without_its_mark_wide_text_gives_letters_but_not_symbols(encoding):
    assert read_decks(f"Données\r\n{LINE}\r\n".encode(encoding)) == [ONE]
    with pytest.raises(NotationError):
        read_decks(SPELLINGS["symbols"].encode(encoding))


def test_a_file_that_is_not_text():
    with pytest.raises(NotationError, match="No cards were found"):
        read_decks(bytes(range(256)))


def test_a_windows_code_page():
    assert read_decks(f"Données\r\n{LINE}".replace(" ", "\xa0").encode("cp1252")) == [ONE]


@pytest.mark.parametrize("layout", [" ".join, "\n".join, triangle])
@pytest.mark.parametrize("between", ["\n", "\n\nDeck 2\n"])
def test_several_decks(layout, between):
    assert read_decks(layout(CODES) + between + layout(OTHERS)) == [ONE, TWO]


def test_several_decks_on_one_line():
    assert read_decks("".join(CODES + OTHERS + CODES)) == [ONE, TWO, ONE]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No cards were found"),
        ("Only a title", "No cards were found"),
        (triangle(CODES).replace("9h", "9"), "Line 2: “9” is not a card"),
        (triangle(CODES).replace("2d", "2"), "Line 2: “2” is not a card"),
        (LINE.replace("Jd", "9"), "Line 1: “9” is not a card"),
        (triangle(CODES).replace("9h", ""), "Lines 1 to 9: .* the 9 of hearts is missing"),
        (LINE[:-3], "Line 1: the deck has 51 of 52 cards; the 6 of hearts is missing"),
        (RANKS[:-2], "Line 1: the deck has 51 of 52 cards"),
        (f"{STOCK[:-3]}\n{PYRAMID}", "the 6 of hearts is missing"),
        (f"Pyramid: {' '.join(CODES[1:28])}\n{STOCK} Jd", "the pyramid has 28 places, not 27"),
        (f"{STOCK}\n{' '.join(CODES[:28])}", "Line 1: there is no pyramid"),
        (f"stock,pyramid\n{LINE}", "Line 1 names the cards out of dealing order"),
        (" ".join(f"card{52 - n}" for n in range(52)) + f"\n{LINE}", "out of dealing order"),
        (RANKS[4:], "Line 1: the deck has 50 of 52 cards; 2 and jack are missing"),
        (RANKS.replace("J", "9", 1), "Line 1: 5 × 9, and a pack has four"),
        (RANKS.replace("J", "14", 1), "Line 1: “14” is not a card"),
        (RANKS.replace("K", "Kd", 1), "Line 1: “Kd” is not a card"),
        (f"{LINE}\n{triangle(RANKS.split())}", "Line 5: “7” is not a card"),
        ("\n".join(triangle(CODES).splitlines()[::-1]).replace("Stock:", ""), "out of dealing"),
        (f"{STOCK[7:]}\n{triangle(CODES).split('Stock')[0]}", "Line 1 names the cards out of"),
        (f"{LINE}\nPass: 2", "Line 1: this game is under way"),
        ("\n" + " ".join(CODES[2:]), "Line 2: .* the 2 of diamonds and the jack of diamonds are"),
        ("Jd 2d", "has 2 of 52 cards; the ace of clubs, .* and 46 more are missing"),
        (" ".join(CODES[1:]) + f"\n{LINE}", "Line 1: .* the jack of diamonds is missing"),
        (f"{LINE}\n" + " ".join(CODES[1:]), "Line 2: .* the jack of diamonds is missing"),
        (triangle(CODES[:51]) + "\n\n" + triangle(OTHERS), "Lines 1 to 9: .* 6 of hearts is"),
        (f"{LINE} Jd", "Line 1: the jack of diamonds appears twice$"),
        (
            triangle(CODES).replace("6h", "Jd"),
            r"Line 9: the jack of diamonds appears twice \(first on line 1\), and the 6 of hearts",
        ),
        (f"Title\n{LINE.replace('Th', '1Oh')}", "Line 2: “1Oh” is not a card"),
        (f"{LINE}\n" + "".join(CODES).replace("Th", "Tx"), "Line 2: “Tx” is not a card"),
        ("\n".join(CODES).replace("9h", "9x"), "Line 3: “9x” is not a card"),
        (triangle(CODES).replace("Jd", "Jx"), "Line 1: “Jx” is not a card"),
        (triangle(CODES).replace("9h", "9x"), "Line 2: “9x” is not a card"),
        (f"{LINE}\n" + " ".join(code[::-1] for code in CODES), "Line 2: “dJ” is not a card"),
        (" ".join(code[::-1] for code in CODES) + f"\n{LINE}", "Line 1: “dJ” is not a card"),
        (LINE.replace("Th", "\x1b" + "x" * 99), r"“\?x{23}…” is not a card"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(NotationError, match=message):
        read_decks(text)


junk_text = st.lists(st.sampled_from("01TAkhs♥ \n:#,\0ſ²\ud800"), max_size=4).map("".join)


@given(st.integers(0, len(LINE)), st.integers(0, 4), junk_text | st.binary(max_size=4))
def test_a_damaged_deck_is_refused_or_read_right(start, lost, junk):
    text = LINE if isinstance(junk, str) else LINE.encode()
    try:
        [reading] = read_setups(text[:start] + junk + text[start + lost :])
        assert reading.setup.deal == ONE
    except NotationError as error:
        message = str(error)
    else:
        return
    assert message.startswith(("Line", "No cards"))
