from django import forms

from stats.daily import names
from stats.daily.models import Profile


class ProfileForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Profile
        fields = ["nickname", "off_board"]
        error_messages = {
            "nickname": {"max_length": f"A nickname has at most {names.LONGEST} characters."}
        }

    def clean_nickname(self) -> str:
        return names.tidy(self.cleaned_data["nickname"])
