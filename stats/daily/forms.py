from django import forms

from stats.daily import names
from stats.daily.models import Profile


class ProfileForm(forms.ModelForm):  # type: ignore[type-arg]
    # The model's validator has the limit. The column's, in code points, would mislead.
    nickname = forms.CharField(required=False)

    class Meta:
        model = Profile
        fields = ["nickname", "off_board"]

    def clean_nickname(self) -> str:
        return names.normalise(self.cleaned_data["nickname"])
