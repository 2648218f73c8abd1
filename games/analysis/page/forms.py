"""The question that /solver/ is asked."""

import re

from django import forms
from django.core.files.uploadedfile import UploadedFile

from games.deals.decks import read_decks
from games.engine import KING_TUT, Deal, NotationError
from games.engine.deals import LAST_NUMBER
from games.engine.errors import quoted
from games.models.deals import rule_set_choices
from games.players import limits
from games.web.refusals import Refused

_NUMBER = re.compile(r"(?:deal|ms)?\s*#?\s*([0-9][0-9, ]{0,15})", re.IGNORECASE)


def read_number(text: str) -> Deal:
    """A deal's number as people copy it: `28`, `#1,024`, `Deal 7` or PySolFC's `ms7`."""
    if match := _NUMBER.fullmatch(text.strip()):
        return Deal.numbered(int(re.sub("[, ]", "", match[1])))
    raise NotationError(f"{quoted(text)} is not a number from 1 to {LAST_NUMBER}")


class QuestionForm(forms.Form):
    rules = forms.ChoiceField(choices=rule_set_choices, initial=KING_TUT.name, required=False)
    deal = forms.CharField(
        label="Deal number",
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )
    cards = forms.CharField(
        label="Or paste its 52 cards",
        required=False,
        strip=False,  # So that an error names the line that the player sees.
        help_text="The pyramid from its top, each row from the left, then the stock from its top. "
        "Write cards like 4c, 10h or Q♠.",
        widget=forms.Textarea({"rows": 4, "autocapitalize": "off", "spellcheck": "false"}),
    )
    file = forms.FileField(label="Or upload them in a text file", required=False)

    def clean_rules(self) -> str:
        return self.cleaned_data["rules"] or KING_TUT.name

    def clean(self) -> None:
        """Adds `deals`, from whichever one field was filled in."""
        if self.errors:
            return
        values = self.cleaned_data
        values["cards"] = values["cards"].rstrip()
        given = [field for field in ("deal", "cards", "file") if values[field]]
        if not given:
            self.add_error("deal", "Give a deal number, or 52 cards.")
        elif len(given) > 1:
            self.add_error(given[-1], "Give only one of these: a number, pasted cards or a file.")
        else:
            try:
                values["deals"] = _deals_in(given[0], values[given[0]])
            except NotationError as error:
                self.add_error(given[0], f"{error}.")


def _deals_in(field: str, value: "str | UploadedFile[bytes]") -> list[Deal]:
    if isinstance(value, str) and (field == "deal" or _NUMBER.fullmatch(value.strip())):
        return [read_number(value)]
    data = value.encode() if isinstance(value, str) else value.read(limits.MAX_UPLOAD_BYTES + 1)
    if len(data) > limits.MAX_UPLOAD_BYTES:
        most = limits.MAX_UPLOAD_BYTES // limits.KIB
        raise Refused(413, f"That is over {most} KiB, the most that the solver reads.")
    return read_decks(data)
