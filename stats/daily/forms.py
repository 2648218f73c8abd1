from django import forms
from django.utils.translation import ngettext_lazy

from stats.daily import names
from stats.daily.models import Profile


class ProfileForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Profile
        fields = ["nickname", "off_board"]
        error_messages = {
            "nickname": {
                "max_length": ngettext_lazy(
                    "A nickname has at most %(limit_value)d character.",
                    "A nickname has at most %(limit_value)d characters.",
                    "limit_value",
                )
            }
        }

    def clean_nickname(self) -> str:
        return names.normalise(self.cleaned_data["nickname"])
