"""Dailies whose winning line is known: one deal, in other suits for each day."""

import random
import uuid
from itertools import count, permutations

from games.engine import KING_TUT, History, Status, format_log
from games.engine import Deal as EngineDeal
from tests.support.lines import WIN, Line

PAR = len(WIN.moves)
SUITINGS = list(permutations("cdhs"))[1:]


def line_on(day):
    suits = dict(zip("cdhs", SUITINGS[day.toordinal() % len(SUITINGS)], strict=True))

    def suited(card):
        return card[0] + suits[card[1]]

    deal = "".join(suited(str(card)) for card in EngineDeal.parse(WIN.deal).cards)
    moves = [
        move if move in ("draw", "recycle") else "+".join(map(suited, move.split("+")))
        for move in WIN.moves
    ]
    return Line(WIN.rules, deal, " ".join(moves))


def dead_end_on(day):
    """The log of the first careless game that gets stuck."""
    for chance in map(random.Random, count()):
        game = History.replay(KING_TUT, EngineDeal.parse(line_on(day).deal))
        while game.position.status is Status.PLAYING:
            game = game.after(chance.choice(game.position.legal_moves()))
        if not game.position.won:
            return format_log(game.log)
    return None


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
