"""What has happened in `games`, for the apps above it. No receiver's answer is read."""

from django.dispatch import Signal

game_saved = Signal()
"""`game`, `created`, `improved`, `since`, `meter`. Sent inside the transaction that made a game,
added moves to it or gave it up. `since` is the earliest of those, by the player's clock. A game has
`improved` at its first move, at its win, and whenever it gets further than before. `meter` is the
sender's, if a save made the game. The player is locked."""

players_merged = Signal()
"""`kept`, `gone`. Sent once `gone`'s games belong to `kept`, just before `gone` is deleted.
Both are locked."""
