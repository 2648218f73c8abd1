import pytest

from games.encoding import NotTextError, decode
from games.engine import Deal

CARDS = [str(card) for card in Deal.numbered(1).cards]
LATIN = {
    "nothing": "",
    "one letter": "é",
    "a name": "Zoë",
    "a list": f"Données “1”\r\n{CARDS}",
    "a nickname": '{"nickname": "ÉÈÀ", "log": "' + "draw 4c+9d " * 500 + '"}',
    "a late accent": "draw " * 2000 + "José",
    "a declaration": "# coding: cp1252\nJosé",
}
WIDE = {
    "symbols": "".join(CARDS).translate(str.maketrans("cdhs", "♣♦♥♠")),
    "names": "王小明,Иван,😀",
}


@pytest.mark.parametrize("text", (LATIN | WIDE).values(), ids=LATIN | WIDE)
def test_unicode_is_read_without_its_mark(text):
    # Some misreadings are open only to an even number of bytes.
    for whole in (text, f"{text}\n"):
        assert decode(whole.encode()) == whole
        for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
            assert decode(f"\ufeff{whole}".encode(encoding)) == whole, encoding


@pytest.mark.parametrize("text", LATIN.values(), ids=LATIN)
def test_windows_1252(text):
    for whole in (text, f"{text}\n"):
        assert decode(whole.encode("cp1252")) == whole


def test_other_bytes_are_refused():
    with pytest.raises(NotTextError, match="not text in UTF-8"):
        decode(bytes(range(256)))
