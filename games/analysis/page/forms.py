"""The question that /solver/ is asked."""

import re
from http import HTTPStatus

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from games.deals.decks import read_decks
from games.engine import KING_TUT, Deal, NotationError
from games.engine.deals import LAST_NUMBER
from games.engine.errors import quoted
from games.models.deals import rule_set_choices
from games.players import limits
from games.web.errors import Refused
from games.words import explain_with_full_stop

_NUMBER = re.compile(r"(?:deal|ms)?\s*#?\s*([0-9][0-9, ]{0,15})", re.IGNORECASE)


def read_number(text: str) -> Deal:
    """A deal's number as people copy it: `28`, `#1,024`, `Deal 7` or PySolFC's `ms7`."""
    if match := _NUMBER.fullmatch(text.strip()):
        return Deal.numbered(int(re.sub("[, ]", "", match[1])))
    message = _("%(text)s is not a number from 1 to %(last)s.")
    raise forms.ValidationError(message % {"text": quoted(text), "last": LAST_NUMBER})


class QuestionForm(forms.Form):
    rules = forms.ChoiceField(
        label=_("Rules"), choices=rule_set_choices, initial=KING_TUT.name, required=False
    )
    deal = forms.CharField(
        label=_("Deal number"),
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )
    cards = forms.CharField(
        label=_("Or paste its 52 cards"),
        required=False,
        strip=False,  # So that an error names the line that the player sees.
        help_text=_(
            "The pyramid from its top, each row from the left, then the stock from its top. "
            "Write cards like 4c, 10h or Q♠."
        ),
        widget=forms.Textarea({"rows": 4, "autocapitalize": "off", "spellcheck": "false"}),
    )
    file = forms.FileField(label=_("Or upload them in a text file"), required=False)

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
            self.add_error("deal", _("Give a deal number, or 52 cards."))
        elif len(given) > 1:
            message = _("Give only one of these: a number, pasted cards or a file.")
            self.add_error(given[-1], message)
        else:
            field = given[0]
            try:
                values["deals"] = _deals_in(field, values[field])
            except NotationError as error:
                self.add_error(field, explain_with_full_stop(error))
            except forms.ValidationError as error:
                self.add_error(field, error)


def _deals_in(field: str, value: "str | UploadedFile[bytes]") -> list[Deal]:
    if not isinstance(value, str):
        data = value.read(limits.MAX_UPLOAD_BYTES + 1)
    elif field == "deal" or _NUMBER.fullmatch(value.strip()):
        return [read_number(value)]
    else:
        data = value.encode()
    if len(data) > limits.MAX_UPLOAD_BYTES:
        message = _("That is over %(size)s KiB, the most that the solver reads.")
        size = limits.MAX_UPLOAD_BYTES // limits.KIB
        raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message % {"size": size})
    return read_decks(data)
