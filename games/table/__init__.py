"""The page where a game is played, and the pages beside it. Internal."""
