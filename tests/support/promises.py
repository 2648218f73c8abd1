"""What the table's corner says of a deal, for each choice of level."""

import re

PROMISES = {
    "easy": re.compile(r"Winnable, level [1-3]\b"),
    "medium": re.compile(r"Winnable, level [4-6]\b"),
    "hard": re.compile(r"Winnable, level ([7-9]|10)\b"),
    "random": re.compile("Random deal"),
}
