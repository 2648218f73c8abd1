"""Games under way, as a player would write them down."""

from itertools import islice

from games.engine import Position

EXAMPLE = "Pyramid:\n9\n4 K\n- 5 8\n- - - -\nStock: 4 J 2\nWaste: 9 8 5\nPass: 2"
EXAMPLE_CODE = "9c4cKc-5c8c.4dJc2c.9d8d5d.2"


def half_played(rules, deal, chance):
    """After up to 45 careless moves, short of a win."""
    position = Position.opening(rules, deal)
    for _ in range(chance.randint(1, 45)):
        moves = position.removals() or position.legal_moves()
        if moves and not (after := position.after(chance.choice(moves))).won:
            position = after
    return position


def ranks_of(cards):
    return "".join(str(card or "-")[0] for card in cards)


def sections_of(position, spelled=str):
    def written(cards):
        return " ".join(spelled(card) if card else "-" for card in cards)

    places = iter(position.pyramid)
    rows = [written(islice(places, length)) for length in position.rules.layout.lengths]
    return [
        "\n".join(["Pyramid:", *rows]),
        f"Stock: {written(position.stock)}",
        f"Waste: {written(position.waste)}",
        f"Pass: {position.pass_number}",
    ]
