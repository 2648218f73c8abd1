"""The table's words. The twin of `static/js/words/table.js`."""

from datetime import date

from django.utils.dateformat import format as format_date


def clock(milliseconds: float) -> str:
    """`4:07`, or `1:04:07`."""
    minutes, seconds = divmod(int(milliseconds) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def deal_name(number: int | None, daily: date | None) -> str:
    if daily:
        return f"Daily, {format_date(daily, 'j M')}"
    return f"Deal {number}" if number else "Custom deal"


def promise(level: str) -> str:
    return f"Winnable, {level}" if level else "Random deal"


def summary(moves: int, elapsed_ms: int, par: int | None, assisted: bool) -> str:
    result = f"{moves} moves in {clock(elapsed_ms)}{', with help' if assisted else ''}."
    if not par:
        return result
    if moves == par:
        return f"{result} That is par: it cannot be done in fewer."
    return f"{result} Par is {par}, so you were {moves - par} over."
