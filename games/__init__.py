"""The game itself. `games.engine`, `games.solver` and `games.decks` are public; the rest is not."""
