"""Searches and surveys, run in the background by the task worker."""
