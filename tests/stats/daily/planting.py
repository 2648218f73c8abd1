"""Dailies whose winning line is known: one deal, in other suits for each day."""

import uuid
from itertools import permutations

from games.engine import Deal as Layout
from tests.support.lines import WIN, Line

PAR = len(WIN.moves)
SUITINGS = list(permutations("cdhs"))[1:]


def line_on(day):
    suits = dict(zip("cdhs", SUITINGS[day.toordinal() % len(SUITINGS)], strict=True))

    def suited(card):
        return card[0] + suits[card[1]]

    deal = "".join(suited(str(card)) for card in Layout.parse(WIN.deal).cards)
    moves = [
        move if move in ("draw", "recycle") else "+".join(map(suited, move.split("+")))
        for move in WIN.moves
    ]
    return Line(WIN.rules, deal, " ".join(moves))


def the_long_way(line, passes=1):
    """The same win, after whole passes through the stock. Each costs nine moves."""
    return " ".join([*(["draw"] * 8 + ["recycle"]) * passes, line.log])


def plant(day):
    from games.models import Deal
    from stats.daily.models import Daily

    facts = {"verdict": "winnable", "par": PAR, "level": "medium", "shelf": "daily"}
    deal = Deal.objects.create(rules=WIN.rules, code=line_on(day).deal, **facts)
    return Daily.objects.create(date=day, deal=deal)


def fields(day, log=None, **more):
    """The address and the form that save a new game on a day's daily, begun on that day."""
    line = line_on(day)
    sent = {"rules": line.rules, "deal": line.deal, "elapsed_ms": 247_000, "local_date": str(day)}
    address = f"/games/{more.pop('game', None) or uuid.uuid4()}/"
    return address, sent | {"log": line.log if log is None else log} | more
