"""The journey: twelve tombs of ten chambers, and the stars that a player has won in them."""
