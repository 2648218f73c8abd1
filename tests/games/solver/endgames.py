"""Positions with few cards left, and a search that is too plain to be wrong."""

from dataclasses import replace

from hypothesis import strategies as st

from games.engine import Card, Deal, Position, Status
from games.engine.cards import ACE, KING, SUITS
from tests.support.strategies import any_rules


def endgame(rules, chance):
    """Up to 15 cards. They come from few ranks, so that they compete for partners."""
    cards = [Card(KING, suit) for suit in chance.sample(SUITS, chance.randint(0, 3))]
    for low in [ACE, *chance.sample(range(2, 7), 2)]:
        pairs = min(chance.randint(1, 4), (15 - len(cards)) // 2)
        for value in (low, KING - low):
            cards += [Card(value, suit) for suit in chance.sample(SUITS, pairs)]
    chance.shuffle(cards)
    layout = rules.layout
    laid = chance.randint(len(cards) // 3, 2 * len(cards) // 3) if rules.has_stock else len(cards)
    slots = set(range(layout.size))
    for _ in range(layout.size - laid):
        free = [slot for slot in sorted(slots) if slots.isdisjoint(layout.slots[slot].covers)]
        slots.remove(chance.choice(free))
    pyramid = tuple(cards.pop() if slot in slots else None for slot in range(layout.size))
    drawn = chance.randint(0, len(cards))
    pass_number = chance.randint(1, rules.passes or 3)
    return Position(rules, pyramid, tuple(cards[drawn:]), tuple(cards[:drawn]), (), pass_number)


endgames = st.builds(endgame, any_rules, st.randoms(use_true_random=True))


def late_position(rules, chance, cards=18):
    """One that eager play comes to, or ends in."""
    position = Position.opening(rules, Deal.numbered(chance.randint(1, 10**6)))
    while len(position.removed) < 52 - cards and position.status is Status.PLAYING:
        position = position.after(chance.choice(position.removals() or position.legal_moves()))
    return position


def unpruned_par(position):
    """Try every legal move, breadth first. None if nothing wins."""
    level, seen, moves = {position}, set(), 0
    while level:
        if any(each.won for each in level):
            return moves
        seen |= level
        level = {_plain(each.after(move)) for each in level for move in each.legal_moves()} - seen
        moves += 1
    return None


def reachable(position):
    """Every position that any legal moves lead to, with the cards that have left on the way."""
    seen, waiting = {_plain(position): position}, [position]
    while waiting:
        here = waiting.pop()
        for after in map(here.after, here.legal_moves()):
            if _plain(after) not in seen:
                seen[_plain(after)] = after
                waiting.append(after)
    return seen.values()


def _plain(position):
    """Forget what cannot matter, so that going round in circles ends."""
    pass_number = position.pass_number if position.rules.passes else 1
    return replace(position, removed=(), pass_number=pass_number)
