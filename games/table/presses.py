"""What a press on the table's form means, for play without JavaScript."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine import DRAW, RECYCLE, Action, Card, Command, History, Move, Status
from games.engine.refusals import Reason, Refusal
from games.table.taps import tap
from games.words import explain, the_card

CONTROLS = ("stock", "undo", "redo", "hint", "pause")


class Marks(NamedTuple):
    """What a page shows beside the game. With no script to hold it, it travels in the address."""

    pick: str = ""
    hint: str = ""
    paused: bool = False
    warned: bool = False
    """The player has been told what a hint costs on a daily."""


class Meaning(NamedTuple):
    action: Action | None = None
    marks: Marks = Marks()
    words: str = ""


def of_card(history: History, marks: Marks, card: Card) -> Meaning:
    selected = Card.parse(marks.pick) if marks.pick else None
    result = tap(history.position, selected, card)
    if result.move:
        return Meaning(result.move)
    picked = str(result.selected) if result.selected else ""
    words = explain(result.refusal) if result.refusal else ""
    return Meaning(marks=Marks(picked, marks.hint), words=words)


def of_control(history: History, marks: Marks, control: str, *, on_daily: bool) -> Meaning:
    if control == "pause":
        return Meaning(marks=Marks(paused=True))
    if control == "hint":
        return _hint(history, must_warn=on_daily and not history.assisted and not marks.warned)
    action, refusal = _action_of(history, control)
    return Meaning(words=explain(refusal)) if refusal else Meaning(action)


def _action_of(history: History, control: str) -> tuple[Action, Refusal | None]:
    if control == "undo":
        return Command.UNDO, None if history.moves else Refusal(Reason.NOTHING_TO_UNDO)
    if control == "redo":
        return Command.REDO, None if history.undone else Refusal(Reason.NOTHING_TO_REDO)
    move = DRAW if history.position.stock else RECYCLE
    return move, history.position.refusal(move)


def _hint(history: History, *, must_warn: bool) -> Meaning:
    if history.position.status is Status.STUCK:
        return Meaning()
    if must_warn:
        warning = _("A hint marks today’s result as helped. Press Hint again to take it.")
        return Meaning(marks=Marks(warned=True), words=warning)
    move = history.position.legal_moves()[0]
    just_hinted = history.log[-1:] == (Command.HINT,)
    return Meaning(None if just_hinted else Command.HINT, Marks(hint=str(move)), _advice(move))


def _advice(move: Move) -> str:
    match [the_card(card) for card in move.cards]:
        case [card]:
            return _("You can take %(card)s. It may not be best.") % {"card": card}
        case [card, partner]:
            advice = _("You can take %(card)s and %(partner)s. It may not be best.")
            return advice % {"card": card, "partner": partner}
    return _("Turn more cards.")
