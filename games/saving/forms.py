"""The fields of a game, as it is posted or imported. docs/formats.md lists them."""

from django import forms
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext, gettext_lazy

from games.engine import Deal, EngineError, History, Rules, parse_log
from games.engine.errors import quoted
from games.text.words import explain

MAX_LOG_ACTIONS = 10_000

_ISO_DATES = ("%Y-%m-%d", "%Y%m%d")
_NOT_A_TIME = gettext_lazy("The field %(field)s must be an ISO 8601 time, not %(value)s")
_NOT_A_DATE = gettext_lazy("The field %(field)s must be a date, not %(value)s")
_MALFORMED = {
    "elapsed_ms": gettext_lazy(
        "The field %(field)s must be a number of milliseconds, not %(value)s"
    ),
    "started_at": _NOT_A_TIME,
    "ended_at": _NOT_A_TIME,
    "given_up_at": _NOT_A_TIME,
    "helped_at": _NOT_A_TIME,
    "local_date": _NOT_A_DATE,
    "ended_on": _NOT_A_DATE,
    "parent": gettext_lazy("The field %(field)s must be a game id, not %(value)s"),
}


class FlagField(forms.Field):
    """Django's own boolean field would take a spreadsheet's `no` for yes."""

    def to_python(self, value: object) -> bool:
        return str(value).lower() in ("1", "true", "on")


class GameForm(forms.Form):
    # The engine reads these three, and says what is wrong with them.
    rules = forms.Field()
    deal = forms.Field()
    log = forms.Field(required=False)

    elapsed_ms = forms.IntegerField(required=False, min_value=0)
    # Only ISO forms are read: a language's own, such as 01/02/2026, would be a guess.
    started_at = forms.DateTimeField(required=False, input_formats=[])
    ended_at = forms.DateTimeField(required=False, input_formats=[])
    given_up_at = forms.DateTimeField(required=False, input_formats=[])
    helped_at = forms.DateTimeField(required=False, input_formats=[])
    local_date = forms.DateField(required=False, input_formats=_ISO_DATES)
    ended_on = forms.DateField(required=False, input_formats=_ISO_DATES)
    parent = forms.UUIDField(required=False)
    moved_on = FlagField(required=False)
    beside = FlagField(required=False)
    imported = FlagField(required=False)

    def clean_log(self) -> str:
        """It may be empty, but not absent."""
        log: str | None = self.cleaned_data["log"]
        if log is None:
            raise forms.ValidationError(self.fields["log"].error_messages["required"], "required")
        if len(log.split(maxsplit=MAX_LOG_ACTIONS)) > MAX_LOG_ACTIONS:
            message = gettext("A log holds at most %(limit)s actions")
            raise forms.ValidationError(message % {"limit": intcomma(MAX_LOG_ACTIONS)})
        return log

    def clean(self) -> None:
        """Adds `history`, by replaying the log."""
        if self.errors:
            return
        values = self.cleaned_data
        try:
            rules = Rules.named(values["rules"])
            deal = Deal.parse(values["deal"])
            values["history"] = History.replay(rules, deal, parse_log(values["log"]))
        except EngineError as error:
            raise forms.ValidationError(explain(error)) from None

    def first_problem(self) -> str:
        """One sentence, for a script or a file that has no page to mark the field on."""
        field, errors = next(iter(self.errors.as_data().items()))
        if errors[0].code == "required":
            return gettext("The field %(field)s is missing") % {"field": field}
        if field in _MALFORMED:
            return _MALFORMED[field] % {"field": field, "value": quoted(self.data[field])}
        return errors[0].messages[0]
