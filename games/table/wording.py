"""The table's words. The twin of `static/js/words/table.js`."""

from datetime import date

from django.utils.dateformat import format as format_date
from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext

from games.deals.grades import GRADES
from games.engine import Rules
from games.engine.rules import Goal
from games.text.words import rules_title


def clock(milliseconds: float) -> str:
    """`4:07`, or `1:04:07`."""
    minutes, seconds = divmod(int(milliseconds) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def deal_name(number: int | None, daily: date | None) -> str:
    if daily:
        # Translators: a day and a month, in the letters of Django's date filter.
        day = format_date(daily, gettext("j M"))
        return gettext("Daily, %(day)s") % {"day": day}
    if number:
        return gettext("Deal %(number)d") % {"number": number}
    return gettext("Custom deal")


def deal_title(number: int | None, daily: date | None, rules: Rules) -> str:
    names = {"deal": deal_name(number, daily), "rules": rules_title(rules)}
    return gettext("%(deal)s, %(rules)s") % names


def promise(level: str, grade: int | None, random: bool) -> str:
    """What is known of a deal. One without a level was typed, pasted or dealt at random."""
    if grade:
        return gettext("Winnable, level %(grade)d") % {"grade": grade}
    if level:
        return gettext("Winnable")
    return gettext("Random deal") if random else gettext("May be impossible")


def levels(name: str) -> str:
    """Where easy, medium or hard lies on the scale of ten."""
    first, *_, last = GRADES[name]
    return gettext("levels %(first)d to %(last)d") % {"first": first, "last": last}


def welcome(rules: Rules) -> str:
    """A newcomer's one line."""
    if rules.is_usual:
        return gettext("Pyramid solitaire: pair cards that make 13.")
    if rules.goal is Goal.ACES:
        return gettext("Pair cards that make 13, until the aces are gone.")
    return gettext("Pair cards that make 13, until none is left.")


def daily_line(rules: Rules) -> str:
    """What someone who plays another game must know of a daily's. It fits below the cards."""
    return {
        "relaxed-pyramid": gettext("Microsoft’s rules, which we call Relaxed Pyramid."),
        "king-tut": gettext("Draw three at a time, as often as you like."),
        "giza": gettext("Every card is face up, and all must go."),
        "four-aces": gettext("Only the four aces must go."),
        "triangle": gettext("Upside down, and the stock must go too."),
    }[rules.name]


def score(points: int) -> str:
    return gettext("Score %(points)s") % {"points": number_format(points, force_grouping=True)}


def progress(rules: Rules, cleared: int) -> str:
    """How far an unwon game has got, as in `12 of 28 cards`."""
    size = rules.goal_size
    if cleared == size:
        return gettext("All but the stock")
    if rules.goal is Goal.ACES:
        message = gettext("%(cleared)d of 4 aces")
    else:
        message = ngettext("%(cleared)d of %(cards)d card", "%(cleared)d of %(cards)d cards", size)
    return message % {"cleared": cleared, "cards": size}


def won_in(moves: int, helped: bool) -> str:
    if helped:
        text = ngettext(
            "Won in %(count)d move, with help", "Won in %(count)d moves, with help", moves
        )
    else:
        text = ngettext("Won in %(count)d move", "Won in %(count)d moves", moves)
    return text % {"count": moves}


def summary(moves: int, elapsed_ms: int, helped: bool) -> str:
    if helped:
        text = ngettext(
            "%(moves)d move in %(time)s, with help.",
            "%(moves)d moves in %(time)s, with help.",
            moves,
        )
    else:
        text = ngettext("%(moves)d move in %(time)s.", "%(moves)d moves in %(time)s.", moves)
    return text % {"moves": moves, "time": clock(elapsed_ms)}


def untimed_summary(moves: int, helped: bool) -> str:
    """For a player who has hidden the clock."""
    if helped:
        text = ngettext("%(moves)d move, with help.", "%(moves)d moves, with help.", moves)
    else:
        text = ngettext("%(moves)d move.", "%(moves)d moves.", moves)
    return text % {"moves": moves}


def shortest_win(moves: int, par: int) -> str:
    if moves == par:
        return gettext("No win is shorter.")
    text = ngettext("The shortest win is %(par)d move.", "The shortest win is %(par)d moves.", par)
    return text % {"par": par}
