"""The engine's cards, rule sets and refusals in the player's language."""

from games.engine import Card, Rules


def explain(reason: object) -> str:
    """An engine error, a refusal or a solver's obstacle, as a sentence."""
    return str(reason)


def card_name(card: Card) -> str:
    """`9 of clubs`."""
    return card.name


def the_card(card: Card) -> str:
    """`the 9 of clubs`, for a placeholder in a sentence."""
    return f"the {card.name}"


def rules_title(rules: Rules) -> str:
    return rules.title
