"""The few days and deals that the careless player meets."""

from datetime import UTC, datetime, timedelta

from games import engine
from games.models import Deal
from games.solver import solve
from tests.stats.daily.planting import line_on, plant

START = datetime(2031, 5, 14, 12, tzinfo=UTC)
DAYS = [START.date() + timedelta(days=count) for count in range(4)]
RULES = ["king-tut", "king-tut-draw-1"]
DEALS = ["28", "15", "1"]


def plant_deals():
    """A pool of three deals a rule set and four dailies. Gives a way to win each."""
    Deal.objects.pool().update(shelf="")
    found = {}
    for rules in RULES:
        for number in map(int, DEALS):
            known = {"number": number, "level": "easy", "careless": 1, "shelf": "pool"}
            Deal.objects.update_or_create(rules=rules, code=str(number), defaults=known)
            solved = solve(
                engine.Position.opening(engine.Rules.named(rules), engine.Deal.numbered(number))
            )
            found[rules, str(number)] = list(map(str, solved.moves))
    for day in DAYS:
        plant(day)
        found["king-tut", line_on(day).deal] = line_on(day).moves
    return found
