"""The public address of the deck reader."""

from games.deals.decks import read_decks

__all__ = ["read_decks"]
