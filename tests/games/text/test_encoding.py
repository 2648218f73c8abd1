from codecs import BOM_UTF8, BOM_UTF16_LE, BOM_UTF32_BE

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import Deal
from games.text.encoding import decode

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


@pytest.mark.parametrize("encoding", ["shift-jis", "cp1251"])
def test_a_title_in_another_code_page_leaves_the_rest_readable(encoding):
    assert decode("Пасьянс Ѓ\nid,log".encode(encoding, "ignore")).endswith("\nid,log")


@given(st.binary(), st.sampled_from([b"", BOM_UTF8, BOM_UTF16_LE, BOM_UTF32_BE]))
def test_any_bytes_give_some_text(data, mark):
    assert decode(mark + data + b"\x81") not in ("", "None")
