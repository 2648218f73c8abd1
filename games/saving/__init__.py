"""Checking a posted game, storing it, and what it comes to. Internal."""
