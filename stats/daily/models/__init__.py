"""What the server keeps of the dailies. Internal: the export and the routes are the ways in."""

from stats.daily.models.dailies import Daily, Seed
from stats.daily.models.entries import Entry
from stats.daily.models.profiles import Profile

__all__ = ["Daily", "Entry", "Profile", "Seed"]
