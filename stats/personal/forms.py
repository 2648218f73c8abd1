"""What the statistics' pages post."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy, ngettext

from stats.personal import linking


class LinkCodeField(forms.Field):
    """A code as people type it: in either case, with any spaces or hyphens."""

    def to_python(self, value: Any) -> str:
        return "".join(filter(str.isalnum, value or "")).upper()

    def validate(self, value: str) -> None:
        if len(value) != linking.LENGTH or not set(value).issubset(linking.ALPHABET):
            message = ngettext(
                "A code is %(length)d letter or digit, with no 0, O, 1, I, L or U.",
                "A code is %(length)d letters and digits, with no 0, O, 1, I, L or U.",
                linking.LENGTH,
            )
            raise ValidationError(message, params={"length": linking.LENGTH})


class LinkForm(forms.Form):
    code = LinkCodeField()


class ImportForm(forms.Form):
    # An empty file is `importing`'s to refuse, along with one that holds only spaces.
    file = forms.FileField(
        allow_empty_file=True, error_messages={"required": gettext_lazy("Choose one file")}
    )

    def clean_file(self) -> Any:
        if len(self.files.getlist("file")) > 1:
            raise ValidationError(self.fields["file"].error_messages["required"])
        return self.cleaned_data["file"]
