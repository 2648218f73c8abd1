from django import forms
from django.utils.translation import gettext_lazy as _

from stats.daily import names


class NameField(forms.CharField):
    default_validators = [names.validate_nickname]

    def to_python(self, value: object) -> str:
        return names.normalise(super().to_python(value) or "")


class CircleForm(forms.Form):
    name = NameField(error_messages={"required": _("Give the circle a name.")})


class JoinForm(forms.Form):
    nickname = NameField(error_messages={"required": _("Type a name that the others will know.")})
