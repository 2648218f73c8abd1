"""Text as people type and paste it. The twin of `plain` in `static/js/game/typed.js`."""

import re
import unicodedata

_UNPRINTED = "\x00\x1a\ufe0e\ufe0f"
"""What pads and ends old text files, and what says whether a suit is drawn as an emoji."""
_OTHER_DIGIT = re.compile(r"(?![0-9])\d")


def plain(text: str) -> str:
    """Without invisible marks, and with ordinary letters and digits for wide or Arabic ones."""
    visible = "".join(
        each for each in text if each not in _UNPRINTED and unicodedata.category(each) != "Cf"
    )
    return _OTHER_DIGIT.sub(
        lambda digit: str(int(digit[0])), unicodedata.normalize("NFKC", visible)
    )
