"""What a press on the table's form means, for play without JavaScript."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine import DRAW, RECYCLE, Action, Card, Command, History, Move, Status
from games.engine.refusals import Reason, Refusal
from games.table.taps import tap
from games.text.words import explain, the_card

CONTROLS = ("stock", "undo", "redo", "hint", "pause")


class PageState(NamedTuple):
    """What a page shows beside the game. With no script to hold it, it travels in the address."""

    pick: str = ""
    hint: str = ""
    paused: bool = False
    warned: bool = False
    """The player has been told what a hint costs on a daily."""


class PressResult(NamedTuple):
    action: Action | None = None
    state: PageState = PageState()
    words: str = ""


def press_card(history: History, state: PageState, card: Card, *, one_tap: bool) -> PressResult:
    selected = Card.parse(state.pick) if state.pick else None
    result = tap(history.position, selected, card, one_tap=one_tap)
    if result.move:
        return PressResult(result.move)
    picked = str(result.selected) if result.selected else ""
    words = explain(result.refusal) if result.refusal else ""
    return PressResult(state=PageState(picked, state.hint), words=words)


def press_control(
    history: History, state: PageState, control: str, *, hint_costs: bool
) -> PressResult:
    if control == "pause":
        return PressResult(state=PageState(paused=True))
    if control == "hint":
        return _hint(history, must_warn=hint_costs and not state.warned)
    action, refusal = _action_of(history, control)
    return PressResult(words=explain(refusal)) if refusal else PressResult(action)


def _action_of(history: History, control: str) -> tuple[Action, Refusal | None]:
    if control == "undo":
        return Command.UNDO, None if history.moves else Refusal(Reason.NOTHING_TO_UNDO)
    if control == "redo":
        return Command.REDO, None if history.undone else Refusal(Reason.NOTHING_TO_REDO)
    move = DRAW if history.position.stock else RECYCLE
    return move, history.position.refusal(move)


def _hint(history: History, *, must_warn: bool) -> PressResult:
    if history.position.status is Status.STUCK:
        return PressResult()
    if must_warn:
        warning = _(
            "A hint marks any later win of this daily as helped. Press Hint again to take it."
        )
        return PressResult(state=PageState(warned=True), words=warning)
    move = history.position.legal_moves()[0]
    just_hinted = history.log[-1:] == (Command.HINT,)
    return PressResult(
        None if just_hinted else Command.HINT, PageState(hint=str(move)), _advice(move)
    )


def _advice(move: Move) -> str:
    match [the_card(card) for card in move.cards]:
        case [card]:
            return _("You can take %(card)s. It may not be best.") % {"card": card}
        case [card, partner]:
            advice = _("You can take %(card)s and %(partner)s. It may not be best.")
            return advice % {"card": card, "partner": partner}
    return _("Turn more cards.")
