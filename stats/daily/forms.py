from django import forms
from django.utils.translation import gettext_lazy as _

from stats.daily import names
from stats.daily.models import Profile


class NicknameForm(forms.ModelForm):  # type: ignore[type-arg]
    # The model's validator has the limit. The column's, in code points, would mislead.
    nickname = forms.CharField(error_messages={"required": _("Type a name first.")})

    class Meta:
        model = Profile
        fields = ["nickname"]

    def clean_nickname(self) -> str:
        return names.normalise(self.cleaned_data["nickname"])


class ProfileForm(NicknameForm):
    nickname = forms.CharField(required=False)

    class Meta:
        model = Profile
        fields = ["nickname", "off_board"]
