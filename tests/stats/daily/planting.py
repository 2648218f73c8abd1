"""Dailies whose winning line is known: one deal of each game, in other suits for each day."""

import random
import uuid
from itertools import count, permutations

from games.deals.dailies import Kind, rules_on
from games.engine import KING_TUT, History, Status, format_log
from games.engine import Deal as EngineDeal
from tests.support.lines import ACES_WIN, GIZA_WIN, RELAXED_WIN, TRIANGLE_WIN, WIN, Line

PAR = len(WIN.moves)
SUITINGS = list(permutations("cdhs"))[1:]
WINS = {line.rules: line for line in (RELAXED_WIN, WIN, GIZA_WIN, ACES_WIN, TRIANGLE_WIN)}


def line_on(day, kind=Kind.KING_TUT):
    win = WINS[rules_on(day, kind).name]
    suits = dict(zip("cdhs", SUITINGS[day.toordinal() % len(SUITINGS)], strict=True))

    def suited(card):
        return card[0] + suits[card[1]]

    deal = "".join(suited(str(card)) for card in EngineDeal.parse(win.deal).cards)
    moves = [
        move if move in ("draw", "recycle") else "+".join(map(suited, move.split("+")))
        for move in win.moves
    ]
    return Line(win.rules, deal, " ".join(moves))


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


def plant(day, kind=Kind.KING_TUT):
    from games.models import Deal
    from stats.daily.models import Daily

    line = line_on(day, kind)
    par = len(line.moves) if rules_on(day, kind).has_par else None
    facts = {"verdict": "winnable", "par": par, "level": "medium", "shelf": "daily"}
    deal = Deal.objects.create(rules=line.rules, code=line.deal, **facts)
    return Daily.objects.create(date=day, kind=kind, deal=deal)


def plant_all(day):
    return [plant(day, kind) for kind in Kind]


def fields(day, log=None, kind=Kind.KING_TUT, **more):
    """The address and the form that save a new game on a day's daily, begun on that day."""
    line = line_on(day, kind)
    sent = {"rules": line.rules, "deal": line.deal, "elapsed_ms": 247_000, "local_date": str(day)}
    address = f"/games/{more.pop('game', None) or uuid.uuid4()}/"
    return address, sent | {"log": line.log if log is None else log} | more
