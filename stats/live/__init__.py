"""Pages that keep themselves up to date: the daily's rankings, circles and challenges."""
