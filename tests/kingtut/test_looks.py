"""WCAG contrast on every table, worked out from the tokens: axe cannot judge over a gradient."""

import re
from xml.etree import ElementTree

import pytest
from django.conf import settings

from games.players.preferences import BACK, COLOUR

STATIC = settings.BASE_DIR / "static"
RULE = re.compile(r"^(\S[^{}/]*) \{\n(.*?)^\}", re.MULTILINE | re.DOTALL)
WORDS = ("ink", "ink-soft", "gold", "good", "bad")
every_table = pytest.mark.parametrize("table", dict(COLOUR.choices))


def tokens_of(table):
    """What a page on that table has, with no other setting changed."""
    own = f'[data-pref-colour="{table}"]'
    tokens = {}
    for selector, body in RULE.findall((STATIC / "css/site/tokens.css").read_text("utf-8")):
        if selector == ":root" or selector.endswith(own) or f"{own}:where(:root" in selector:
            tokens |= dict(re.findall(r"--([\w-]+): (.+);", body))
    return tokens


def channels(colour):
    """Red, green and blue out of 255, then opacity out of 1."""
    if colour.startswith("rgb"):
        return [float(number) for number in re.findall(r"[\d.]+", colour)]
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    return [*bytes.fromhex(digits), 1]


def over(top, ground):
    *tones, opacity = top
    mixed = (a * opacity + b * (1 - opacity) for a, b in zip(tones, ground[:3], strict=True))
    return [*mixed, 1]


def luminance(colour):
    shares = (tone / 255 for tone in colour[:3])
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(colour, ground):
    dark, light = sorted((luminance(over(channels(colour), ground)), luminance(ground)))
    return (light + 0.05) / (dark + 0.05)


def felts(tokens):
    """Both ends of the felt's gradient, bare and under the pattern's lines."""
    bare = [channels(tokens["table"]), channels(tokens["table-deep"])]
    if "table-pattern" not in tokens:
        return bare
    # A pattern is one group in one colour, so no tone in it is stronger than the group's.
    [lines] = ElementTree.parse(STATIC / "css/site" / tokens["table-pattern"][5:-2]).getroot()
    assert not any({"fill", "stroke"} & set(part.attrib) for part in lines.iterfind(".//*"))
    tone = [*channels(lines.get("stroke"))[:3], float(lines.get("opacity"))]
    return bare + [over(tone, felt) for felt in bare]


def grounds(tokens):
    """The felt, the bars on it, and the panels."""
    shaded = [over(channels(tokens["shade"]), felt) for felt in felts(tokens)]
    panels = [channels(tokens["surface"]), channels(tokens["surface-raised"])]
    return felts(tokens) + shaded + panels


def weakest(colour, among):
    return min(contrast(colour, ground) for ground in among)


def test_contrast_is_worked_out_as_wcag_does():
    assert contrast("#000", channels("#fff")) == pytest.approx(21)
    assert contrast("#767676", channels("#fff")) == pytest.approx(4.54, abs=0.01)


@every_table
def test_words_can_be_read_on_every_ground(table):
    tokens = tokens_of(table)
    # The lens writes its caption in the colour of its rings.
    ratios = {name: weakest(tokens[name], grounds(tokens)) for name in (*WORDS, "select")}
    assert {name: ratio for name, ratio in ratios.items() if ratio < 4.5} == {}
    assert contrast(tokens["on-gold"], channels(tokens["gilt"])) >= 4.5


@every_table
def test_ranks_can_be_read_on_free_and_covered_cards(table):
    tokens = tokens_of(table)
    cards = [channels(tokens["papyrus"]), channels(tokens["papyrus-covered"])]
    assert min(weakest(tokens[ink], cards) for ink in ("black", "red")) >= 4.5


@every_table
def test_rings_stand_clear_of_the_table_and_of_their_keyline(table):
    tokens = tokens_of(table)
    for ring in ("select", "focus"):
        assert weakest(tokens[ring], [*grounds(tokens), channels(tokens["keyline"])]) >= 3


@every_table
def test_cards_and_backs_stand_clear_of_the_felt(table):
    tokens = tokens_of(table)
    clear = {
        name
        for name in ("papyrus", "papyrus-covered", "card-edge", "rim")
        if name in tokens and weakest(tokens[name], felts(tokens)) >= 3
    }
    assert "card-edge" in clear or {"papyrus", "papyrus-covered"} <= clear
    # The stock draws these two lines round whichever back it has.
    assert clear & {"papyrus", "rim"}


def test_each_back_that_is_won_has_a_picture_in_the_shape_of_a_card():
    pictures = {path.stem: ElementTree.parse(path) for path in STATIC.glob("img/backs/*.svg")}
    assert set(pictures) == set(dict(BACK.choices)) - {BACK.default}
    assert {each.getroot().get("viewBox") for each in pictures.values()} == {"0 0 100 142"}


def test_dark_words_never_lie_on_the_gold_that_a_light_table_darkens():
    """Their ground is `--gilt`. The admin is always on a dark table."""
    wrong = [
        selector
        for sheet in STATIC.glob("css/*/*.css")
        if sheet.parent.name != "admin"
        for selector, body in RULE.findall(sheet.read_text("utf-8"))
        if "var(--on-gold)" in body and re.search(r"background.*var\(--gold\)", body)
    ]
    assert wrong == []
