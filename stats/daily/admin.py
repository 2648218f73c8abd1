"""The coming dailies, and the moderation of the rankings."""

import re
from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import capfirst

from stats.daily import names, pushes, scheduling
from stats.daily.models import Daily, Entry, Profile
from stats.daily.models.dailies import AS_OFFERED

DAYS_AHEAD = 28
_GENERATED_NAME = re.compile(r"[A-Za-z]+ [A-Za-z]+ [0-9]{2}")


class ActionsOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """A list whose rows come from play. They change through its actions, and in no other way."""

    list_display_links = None

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class DateFilter(admin.SimpleListFilter):
    title = "date"
    parameter_name = "when"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("past", "Over everywhere")]

    def choices(self, changelist: Any) -> Any:
        default, *others = super().choices(changelist)
        return [{**default, "display": "Today and coming"}, *others]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Daily]) -> QuerySet[Daily]:
        over = Daily.objects.over(timezone.now())
        if self.value() == "past":
            return queryset.filter(pk__in=over)
        return queryset.exclude(pk__in=over)


@admin.register(Daily)
class DailyAdmin(ActionsOnlyAdmin):
    list_display = ["day", "kind", "cards", "verdict", "par", "level", "state"]
    list_filter = [DateFilter, "kind"]
    list_select_related = ["deal"]
    ordering = ["date", AS_OFFERED.asc()]
    actions = ["swap"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if self.has_view_or_change_permission(request):
            for reason in sorted(scheduling.schedule_ahead(DAYS_AHEAD, timezone.now())):
                self.message_user(request, reason, messages.ERROR)
        return super().changelist_view(request, extra_context)

    @admin.display(description="date", ordering="date")
    def day(self, daily: Daily) -> str:
        return f"{daily.date:%a} {daily.date}"

    @admin.display(description="deal")
    def cards(self, daily: Daily) -> str:
        return format_html('<a href="{}">{}</a>', daily.deal.get_absolute_url(), daily.deal)

    @admin.display(ordering="deal__verdict")
    def verdict(self, daily: Daily) -> str:
        return daily.deal.get_verdict_display()

    @admin.display(ordering="deal__par")
    def par(self, daily: Daily) -> int | None:
        return daily.deal.par

    @admin.display(ordering="deal__level")
    def level(self, daily: Daily) -> str:
        return daily.deal.get_level_display()

    @admin.display
    def state(self, daily: Daily) -> str:
        if daily.deal.withdrawn and not daily.handed_out:
            return "Withdrawn: will be replaced"
        return "Published" if daily.handed_out else "Can be swapped"

    @admin.action(
        description="Swap for another deal of the same rules and level", permissions=["change"]
    )
    def swap(self, request: HttpRequest, dailies: QuerySet[Daily]) -> None:
        for daily in dailies:
            try:
                deal = scheduling.swap(daily, timezone.now()).deal
            except (scheduling.PublishedError, scheduling.NoDailyError) as error:
                self.message_user(request, str(error), messages.ERROR)
            else:
                self.log_change(request, daily, f"Swapped {daily.deal} for {deal}.")
                self.message_user(request, f"The {daily} is now {deal}.")


class PlayersAdmin(ActionsOnlyAdmin):
    """A list with a player's name in each row."""

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        found, duplicates = super().get_search_results(request, queryset, search_term)
        name = names.normalise(search_term).title()
        if _GENERATED_NAME.fullmatch(name):
            # A generated name is stored nowhere, so each player's is worked out.
            unnamed = queryset.exclude(player__profile__nickname__gt="")
            players = unnamed.order_by().values_list("player", flat=True).distinct()
            named = [player for player in players.iterator() if names.generated(player) == name]
            found |= queryset.filter(player__in=named)
        return found, duplicates

    def report(self, request: HttpRequest, what: str, count: int) -> None:
        """The history gets the count and no name, since it outlives a player's erasure."""
        message = f"{what}: {count}."
        self.message_user(request, message)
        if count:
            pushes.announce_open_days(timezone.now())
            LogEntry.objects.create(
                user_id=cast(int, request.user.pk),
                content_type=ContentType.objects.get_for_model(self.model),
                object_repr=message,
                action_flag=CHANGE,
                change_message=message,
            )

    @admin.action(description="Reset the nickname", permissions=["change"])
    def reset_nicknames(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        profiles = Profile.objects.filter(player__in=rows.values("player")).exclude(nickname="")
        self.report(request, "Nicknames reset", profiles.update(nickname=""))


@admin.register(Entry)
class EntryAdmin(PlayersAdmin):
    list_display = [
        *("daily__date", "daily__kind", "name"),
        *("won", "helped", "moves", "cleared", "visibility"),
    ]
    list_filter = ["daily__date", "daily__kind", "visibility", "won"]
    list_select_related = ["daily__deal", "player__profile"]
    ordering = ["-daily__date", "daily__kind", "sort_key", "arrived_at"]
    search_fields = ["player__profile__nickname", "daily__date"]
    search_help_text = "A date, part of a nickname, or a whole name such as Patient Ibis 42."
    show_full_result_count = False
    actions = ["hide", "show", "reset_nicknames"]

    @admin.action(description="Hide from the board", permissions=["change"])
    def hide(self, request: HttpRequest, entries: QuerySet[Entry]) -> None:
        self.report(request, "Entries hidden", entries.update(visibility=Entry.Visibility.HIDDEN))

    @admin.action(description="Stop hiding", permissions=["change"])
    def show(self, request: HttpRequest, entries: QuerySet[Entry]) -> None:
        hidden = list(entries.filter(visibility=Entry.Visibility.HIDDEN))
        for entry in hidden:
            entry.visibility = Profile.of(entry.player).visibility
            entry.save(update_fields=["visibility"])
        self.report(request, "Entries no longer hidden", len(hidden))


@admin.register(Profile)
class ProfileAdmin(PlayersAdmin):
    list_display = ["name", "nickname", "off_board"]
    list_filter = [("nickname", admin.EmptyFieldListFilter), "off_board"]
    ordering = ["-player"]
    search_fields = ["nickname"]
    actions = ["reset_nicknames"]
