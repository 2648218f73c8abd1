"""What has happened in `games`, for the apps above it. No receiver's answer is read."""

from django.dispatch import Signal

game_saved = Signal()
"""`game`, `created`. Sent inside the transaction that made a game or grew its log."""

players_merged = Signal()
"""`kept`, `gone`. Sent once `gone`'s games belong to `kept`, just before `gone` is deleted."""
