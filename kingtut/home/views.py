from datetime import datetime
from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone

from games.analysis.queue import backend
from games.analysis.shares import winnable_shares
from games.engine import RULE_SETS
from games.models import Deal
from kingtut.home import activity, backups, checks, deals, errors
from stats.daily import scheduling
from stats.daily.admin import DAYS_AHEAD
from stats.daily.models import Daily


def home(request: HttpRequest) -> HttpResponse:
    """It writes nothing, so it still answers when the disk is full or the database is locked."""
    now = timezone.now()
    sees_deals, sees_dailies = _may_view(request, Deal), _may_view(request, Daily)
    context = admin.site.each_context(request) | {
        "title": "Home",
        "sees_deals": sees_deals,
        "sees_dailies": sees_dailies,
    }
    if getattr(request.user, "is_superuser", False):
        context |= _health(now)
    if sees_dailies:
        context["dailies"] = activity.dailies_of(now.date())
    if sees_deals:
        concerns = {"surprising": deals.surprising(), "unknown": deals.unknown()}
        if sees_dailies:
            concerns["odd_dailies"] = deals.odd_dailies(now)
        context |= {
            "concerns": concerns,
            "any_concerns": any(each.total for each in concerns.values()),
            "unseen": sum(each.unseen for each in concerns.values()),
            "activity": activity.by_day(now.date()),
            "shares": [(RULE_SETS[name], share) for name, share in winnable_shares().items()],
        }
    return TemplateResponse(request, "admin/home/page.html", context)


def log_in(request: HttpRequest) -> HttpResponse:
    """Django's login, which then schedules the dailies that the home page looks over.

    That is four weeks of them, and a login lasts two.
    """
    response = admin.site.login(request)
    if request.method == "POST" and _may_view(request, Daily):
        # The list of dailies explains any that could not be dealt.
        scheduling.schedule_ahead(DAYS_AHEAD, timezone.now())
    return response


def _may_view(request: HttpRequest, model: type[Model]) -> bool:
    return admin.site.get_model_admin(model).has_view_or_change_permission(request)


def _health(now: datetime) -> dict[str, Any]:
    tasks, recent = backend.census(now), errors.recent(now)
    results = [
        checks.worker(tasks, now),
        checks.queue(tasks, now),
        checks.backup(now),
        checks.disk(),
        checks.errors(recent, now),
    ]
    return {
        "checks": results,
        "wrong": [each for each in results if each.advice],
        "errors": recent,
        "backups": backups.listing(),
    }
