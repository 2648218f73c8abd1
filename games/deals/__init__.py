"""Where deals come from: the catalogue, the pool, and decks that people bring. Internal."""
