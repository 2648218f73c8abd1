"""Removing a circle or a challenge. Their links are their members' secret, and are not shown."""

import re
from typing import Any, cast

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from games.models import locks
from stats.circles.models import Challenge, Circle
from stats.daily.admin import ActionsOnlyAdmin


class GroupAdmin(ActionsOnlyAdmin):
    seats: str
    exclude = ["code", "former_code"]
    search_help_text = "Part of a name, or the link that was reported."
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        groups: QuerySet[Any] = (
            super().get_queryset(request).annotate(people=Count(self.seats, distinct=True))
        )
        return groups

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if link := re.search(r"/(?:circles|challenge)/(\w+)", search_term):
            return queryset.filter(code=link[1]), False
        return super().get_search_results(request, queryset, search_term)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return admin.ModelAdmin.has_delete_permission(self, request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        with locks.several_players():
            queryset.delete()

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        with locks.several_players():
            obj.delete()

    @admin.display(ordering="people")
    def people(self, group: Any) -> int:
        return cast(int, group.people)


@admin.register(Circle)
class CircleAdmin(GroupAdmin):
    seats = "members"
    list_display = ["name", "people", "created_at"]
    search_fields = ["name", "members__nickname"]


@admin.register(Challenge)
class ChallengeAdmin(GroupAdmin):
    seats = "rivals"
    list_display = ["deal", "people", "created_at"]
    list_select_related = ["deal"]
    search_fields = ["rivals__nickname"]
