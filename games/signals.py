"""How the apps above `games` take part in it without being imported by it."""

from django.dispatch import Signal

game_saved = Signal()
"""`game`, `created`. Sent inside the transaction that made a game or grew its log."""

players_merged = Signal()
"""`kept`, `gone`. Sent once `gone`'s games belong to `kept`, just before `gone` is deleted."""

daily_wanted = Signal()
"""`deal`. A receiver returns the date on which that deal is the daily, or None."""

panels_wanted = Signal()
"""`request`, `game`. A receiver returns safe HTML for the summary of a won game, or None."""
