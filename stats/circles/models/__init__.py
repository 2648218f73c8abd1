"""Who compares with whom. No result is kept here: each is read from the player's own rows."""

from stats.circles.models.challenges import Challenge, Rival
from stats.circles.models.circles import Circle, Member
from stats.circles.models.groups import named

__all__ = ["Challenge", "Circle", "Member", "Rival", "named"]
