"""Games under way, as a player would write them down."""

EXAMPLE = "Pyramid:\n9\n4 K\n- 5 8\n- - - -\nStock: 4 J 2\nWaste: 9 8 5\nPass: 2"
EXAMPLE_CODE = "9c4cKc-5c8c.4dJc2c.9d8d5d.2"


def sections_of(position):
    def written(cards):
        return " ".join(str(card or "-") for card in cards)

    rows = [written(position.pyramid[row * (row + 1) // 2 :][: row + 1]) for row in range(7)]
    return [
        "\n".join(["Pyramid:", *rows]),
        f"Stock: {written(position.stock)}",
        f"Waste: {written(position.waste)}",
        f"Pass: {position.pass_number}",
    ]
