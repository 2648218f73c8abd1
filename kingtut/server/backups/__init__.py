"""Backups of a SQLite site: `copying` makes and restores one, and `schedule` says when."""
