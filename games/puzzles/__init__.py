"""Puzzles: late positions to be won with every card shown."""
