"""Hypothesis strategies for rules and games."""

from hypothesis import strategies as st

from games.engine import RULE_SETS, Command, Deal, History, Rules
from games.engine.deals import LAST_NUMBER
from games.engine.layouts import PYRAMID, Layout
from games.engine.rules import Goal

named_rules = st.sampled_from(list(RULE_SETS.values()))
FIVE_ROWS = Layout(rows=(1, 2, 3, 4, 5))
DIAMOND = Layout(rows=(1, 2, 3, 4, 3, 2, 1))
OTHER_LAYOUTS = [RULE_SETS["giza"].layout, RULE_SETS["triangle"].layout, FIVE_ROWS, DIAMOND]
any_rules = st.builds(
    Rules,
    *(st.sampled_from([1, 3]), st.integers(0, 3), st.booleans(), st.booleans(), st.booleans()),
    layout=st.just(PYRAMID) | st.sampled_from(OTHER_LAYOUTS),
    goal=st.sampled_from([Goal.LAYOUT, Goal.LAYOUT, Goal.ACES]),
)


@st.composite
def histories(draw, rules=any_rules, longest=120):
    """A game played at random, mostly by removals, with some undo, redo and hint."""
    history = History.replay(draw(rules), Deal.numbered(draw(st.integers(1, LAST_NUMBER))))
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(chance.randint(0, longest)):
        position = history.position
        if position.won:
            break
        choices = position.legal_moves() * 4 + position.removals() * 20 + [Command.HINT]
        choices += [Command.UNDO] * bool(history.moves) + [Command.REDO] * 8 * bool(history.undone)
        history = history.after(chance.choice(choices))
    return history
