"""Where every card lies, and what may be played there."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from games.engine.cards import ACE, KING, QUEEN, Card
from games.engine.deals import Deal
from games.engine.errors import IllegalMoveError
from games.engine.moves import DRAW, RECYCLE, Move
from games.engine.refusals import Reason, Refusal
from games.engine.rules import Goal, Rules
from games.engine.scoring import score_of


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


@dataclass(frozen=True, slots=True)
class Position:
    """One moment of a game. `after` gives the next."""

    rules: Rules
    pyramid: tuple[Card | None, ...]
    """The slots of the layout, whatever its shape; None where the card has gone."""
    stock: tuple[Card, ...]
    """Top card first."""
    waste: tuple[Card, ...] = ()
    """Top card last."""
    removed: tuple[Card, ...] = ()
    """In the order in which they left."""
    pass_number: int = 1

    @staticmethod
    def opening(rules: Rules, deal: Deal) -> Position:
        size = rules.layout.size
        return Position(rules, deal.cards[:size], deal.cards[size:])

    @property
    def goal_left(self) -> list[Card]:
        """The cards of the goal that have yet to go."""
        if self.rules.goal is Goal.ACES:
            left = self.pyramid + self.stock + self.waste
            return [card for card in left if card and card.value == ACE]
        return list(filter(None, self.pyramid))

    @property
    def cleared(self) -> int:
        """How many cards of the goal have gone."""
        return self.rules.goal_size - len(self.goal_left)

    @property
    def score(self) -> int:
        """Five for each pair or king, and a bonus for each row cleared."""
        return score_of(self.pyramid, self.removed, self.rules.layout)

    @property
    def won(self) -> bool:
        if self.rules.clear_all:
            return not (self.stock or self.waste or any(self.pyramid))
        if self.rules.goal is Goal.LAYOUT:
            return not any(self.pyramid)
        return not self.goal_left

    @property
    def open_card(self) -> Card | None:
        """The top card of the stock, where the rules lay it face up."""
        return self.stock[0] if self.rules.open_stock and self.stock else None

    @property
    def status(self) -> Status:
        if self.won:
            return Status.WON
        return Status.PLAYING if self._removal_comes_up() else Status.STUCK

    def covering(self, card: Card) -> tuple[Card, ...]:
        """The cards that lie on a card of the layout."""
        pyramid = self.pyramid
        covers = self.rules.layout.slots[pyramid.index(card)].covers
        return tuple(filter(None, map(pyramid.__getitem__, covers)))

    def free_cards(self) -> list[Card]:
        """The cards of the layout that nothing covers."""
        pyramid = self.pyramid
        return [
            card
            for card, slot in zip(pyramid, self.rules.layout.slots, strict=True)
            if card and not (slot.covers and (pyramid[slot.covers[0]] or pyramid[slot.covers[-1]]))
        ]

    def needed(self) -> set[Card]:
        """Every card that has yet to go for a win. An ace needs a queen, and both must be freed."""
        if self.rules.goal is Goal.LAYOUT and not self.rules.clear_all:
            return set(self.goal_left)
        left = set(filter(None, self.pyramid + self.stock + self.waste))
        if self.rules.clear_all:
            return left
        cards = {card for card in left if card.value in (ACE, QUEEN)}
        for card in filter(None, self.pyramid):
            if card in cards:
                cards.update(self.covering(card))
        return cards

    def at_hand(self) -> list[Card]:
        """The free cards, the top of the waste and the top of an open stock."""
        cards = self.free_cards()
        if self.waste:
            cards.append(self.waste[-1])
        if open_card := self.open_card:
            cards.append(open_card)
        return cards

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
        moves = self.removals()
        if move := self.stock_move():
            moves.append(move)
        return moves

    def out_of_reach(self, card: Card) -> Refusal | None:
        """Why a card is not at hand, or None if it is."""
        if card in self.pyramid:
            covers = self.covering(card)
            return Refusal(Reason.COVERED, (card, *covers)) if covers else None
        if card in self.waste:
            return None if card == self.waste[-1] else Refusal(Reason.LOWER_IN_WASTE, (card,))
        if card in self.stock:
            return None if card == self.open_card else Refusal(Reason.IN_STOCK, (card,))
        return Refusal(Reason.REMOVED, (card,))

    def refusal(self, move: Move) -> Refusal | None:
        """Why a move cannot be played, or None if it can."""
        if self.won:
            return Refusal(Reason.ALREADY_WON)
        if move.cards:
            return self._refusal_to_remove(move)
        if move == self.stock_move():
            return None
        if not self.rules.has_stock:
            return Refusal(Reason.NO_STOCK)
        if move == DRAW:
            return Refusal(Reason.STOCK_EMPTY)
        if self.stock:
            return Refusal(Reason.STOCK_NOT_EMPTY)
        return Refusal(Reason.LAST_PASS if self.waste else Reason.NO_CARDS)

    def objection(self, move: Move) -> str | None:
        """The `refusal` of a move, in English."""
        refusal = self.refusal(move)
        return str(refusal) if refusal else None

    def after(self, move: Move) -> Position:
        """The position that a move leads to. Raises `IllegalMoveError`, saying why, if none."""
        if refusal := self.refusal(move):
            raise IllegalMoveError(refusal.message)
        pyramid = self.pyramid
        stock = self.stock
        waste = self.waste
        pass_number = self.pass_number
        if move.kind == "draw":
            waste += stock[: self.rules.draw]
            stock = stock[self.rules.draw :]
        elif move.kind == "recycle":
            stock = waste
            waste = ()
            pass_number += 1
        for card in move.cards:
            if card in pyramid:
                slot = pyramid.index(card)
                pyramid = (*pyramid[:slot], None, *pyramid[slot + 1 :])
            elif card in waste:
                waste = waste[:-1]
            else:
                stock = stock[1:]
        return Position(self.rules, pyramid, stock, waste, self.removed + move.cards, pass_number)

    def _refusal_to_remove(self, move: Move) -> Refusal | None:
        for card in move.cards:
            refusal = self.out_of_reach(card)
            if refusal and self.cover_pair(card) != move:
                return refusal
        if sum(card.value for card in move.cards) == KING:
            return None
        if len(move.cards) == 1:
            return Refusal(Reason.NOT_A_KING, move.cards)
        return Refusal(Reason.NOT_THIRTEEN, move.cards)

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
