"""What the styles need to know of a rule set, as the words of `data-shape`."""

from games.engine import Rules
from games.engine.rules import Goal


def shape_of(rules: Rules) -> str:
    rows = rules.layout.rows
    hanging = rows[0] > rows[-1]
    traits = {
        f"rows-{len(rows)}": True,
        "hanging": hanging,
        "columns": rules.layout.columns,
        # On a wide screen, no card lies on either side of its foot.
        "flanks": not (hanging or rules.layout.columns),
        "no-stock": not rules.has_stock,
        "open-stock": rules.open_stock,
        "aces": rules.goal is Goal.ACES,
    }
    return " ".join(trait for trait, holds in traits.items() if holds)
