"""Catches the slips in the environment that would otherwise be ignored in silence."""

import os
from difflib import get_close_matches
from typing import Any

from django.conf import settings
from django.core import checks

from games.players import limits
from kingtut import environment


def check_limits(**kwargs: Any) -> list[checks.CheckMessage]:
    known = ["all", *(limit.name for limit in limits.LIMITS)]
    return [
        checks.Error(
            f"KINGTUT_LIMITS: there is no limit called {name!r}. Choose from {', '.join(known)}.",
            id="kingtut.E001",
        )
        for name in settings.RATE_LIMITS
        if name not in known
    ]


def check_variables(**kwargs: Any) -> list[checks.CheckMessage]:
    unknown = {name for name in os.environ if name.startswith("KINGTUT_")} - environment.NAMES_READ
    return [
        checks.Warning(
            f"{name} is not a setting, so it is ignored.",
            hint=f"The nearest is {get_close_matches(name, environment.NAMES_READ, 1, 0)[0]}.",
            id="kingtut.W001",
        )
        for name in sorted(unknown)
    ]
