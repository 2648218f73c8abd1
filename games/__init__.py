"""The game itself. Only `games.engine` and `games.solver` are public; the rest is internal."""
