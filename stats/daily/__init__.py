"""The daily deal, and how players compare on it. Internal: the routes are the way in."""
