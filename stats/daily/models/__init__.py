"""What the server keeps of the dailies. Internal: the export and the routes are the ways in."""

from stats.models.dailies import Daily, Seed
from stats.models.entries import Entry
from stats.models.profiles import Profile

__all__ = ["Daily", "Entry", "Profile", "Seed"]
