"""Where every card lies, and what may be played there."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from games.engine.cards import KING, Card
from games.engine.deals import Deal
from games.engine.errors import IllegalMoveError
from games.engine.moves import DRAW, RECYCLE, Move
from games.engine.rules import Rules
from games.engine.triangle import COVERING, SLOTS


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


@dataclass(frozen=True, slots=True)
class Position:
    """One moment of a game. `after` gives the next."""

    rules: Rules
    pyramid: tuple[Card | None, ...]
    """The 28 slots of the triangle; None where the card has gone."""
    stock: tuple[Card, ...]
    """Top card first."""
    waste: tuple[Card, ...] = ()
    """Top card last."""
    removed: tuple[Card, ...] = ()
    """In the order in which they left."""
    pass_number: int = 1

    @staticmethod
    def opening(rules: Rules, deal: Deal) -> Position:
        return Position(rules, deal.cards[:SLOTS], deal.cards[SLOTS:])

    @property
    def cleared(self) -> int:
        """How many of the triangle's 28 cards have gone."""
        return self.pyramid.count(None)

    @property
    def won(self) -> bool:
        # The apex is the last card of the triangle that can leave.
        return self.pyramid[0] is None and not (self.rules.clear_all and (self.stock or self.waste))

    @property
    def status(self) -> Status:
        if self.won:
            return Status.WON
        return Status.PLAYING if self._removal_comes_up() else Status.STUCK

    def covering(self, card: Card) -> tuple[Card, ...]:
        """The cards that lie on a triangle card."""
        below = (self.pyramid[slot] for slot in COVERING[self.pyramid.index(card)])
        return tuple(filter(None, below))

    def free_cards(self) -> list[Card]:
        """The triangle cards that nothing covers."""
        pyramid = self.pyramid
        return [
            card
            for card, below in zip(pyramid, COVERING, strict=True)
            if card and not (below and (pyramid[below[0]] or pyramid[below[1]]))
        ]

    def at_hand(self) -> list[Card]:
        """The free cards, the top of the waste and the top of an open stock."""
        return [*self.free_cards(), *self.waste[-1:], *self.stock[: self.rules.open_stock]]

    def cover_pair(self, card: Card) -> Move | None:
        """The move that takes a covered card together with the one free card on it."""
        if not self.rules.cover_pairs or card not in self.pyramid:
            return None
        match self.covering(card):
            case (cover,) if cover.value + card.value == KING and not self.covering(cover):
                return Move.removing(card, cover)
        return None

    def removals(self) -> list[Move]:
        """Every king and pair that can be taken now."""
        hand = self.at_hand()
        moves = [Move.removing(card) for card in hand if card.value == KING]
        moves += [
            Move.removing(a, b) for a, b in combinations(hand, 2) if a.value + b.value == KING
        ]
        if self.rules.cover_pairs:
            moves += filter(None, map(self.cover_pair, filter(None, self.pyramid)))
        return moves

    def stock_move(self) -> Move | None:
        """What a tap on the stock does, if anything."""
        if self.stock:
            return DRAW
        return RECYCLE if self.waste and self.pass_number != self.rules.passes else None

    def legal_moves(self) -> list[Move]:
        if self.won:
            return []
        return self.removals() + list(filter(None, [self.stock_move()]))

    def out_of_reach(self, card: Card) -> str | None:
        """Why a card is not at hand, or None if it is."""
        if card in self.pyramid:
            covers = " and the ".join(cover.name for cover in self.covering(card))
            return f"The {card.name} is still covered by the {covers}" if covers else None
        if card in self.waste:
            return (
                None if card == self.waste[-1] else "Only the top card of the waste can be played"
            )
        if card in self.stock:
            on_show = self.rules.open_stock and card == self.stock[0]
            return None if on_show else f"The {card.name} is still in the stock"
        return f"The {card.name} has already been removed"

    def objection(self, move: Move) -> str | None:
        """Why a move cannot be played, or None if it can."""
        if self.won:
            return "The game is already won"
        if move.cards:
            return self._objection_to_removing(move)
        if move == self.stock_move():
            return None
        if move == DRAW:
            return "The stock is empty"
        if self.stock:
            return "The stock still has cards to draw"
        return "That was the last pass" if self.waste else "The stock and the waste are empty"

    def after(self, move: Move) -> Position:
        """The position that a move leads to. Raises `IllegalMoveError`, saying why, if none."""
        if reason := self.objection(move):
            raise IllegalMoveError(reason)
        rules, pyramid, stock, waste = self.rules, self.pyramid, self.stock, self.waste
        if move == DRAW:
            stock, waste = stock[rules.draw :], waste + stock[: rules.draw]
        elif move == RECYCLE:
            stock, waste = waste, ()
        for card in move.cards:
            if card in pyramid:
                slot = pyramid.index(card)
                pyramid = (*pyramid[:slot], None, *pyramid[slot + 1 :])
            elif card in waste:
                waste = waste[:-1]
            else:
                stock = stock[1:]
        pass_number = self.pass_number + (move == RECYCLE)
        return Position(rules, pyramid, stock, waste, self.removed + move.cards, pass_number)

    def _objection_to_removing(self, move: Move) -> str | None:
        for card in move.cards:
            if (reason := self.out_of_reach(card)) and self.cover_pair(card) != move:
                return reason
        values = [card.value for card in move.cards]
        if sum(values) == KING:
            return None
        if len(values) == 1:
            return "Only a king leaves alone"
        return f"{values[0]} and {values[1]} make {sum(values)}, not 13"

    def _removal_comes_up(self) -> bool:
        # Taking a waste card regroups the next pass, so the rest of this pass proves nothing:
        # a whole fresh one must come up empty too. Every pass after that one repeats it.
        position = self
        while not position.removals():
            move = position.stock_move()
            if move is None or (move == RECYCLE and position.pass_number > self.pass_number):
                return False
            position = position.after(move)
        return True
