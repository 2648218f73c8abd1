"""`/solver/`: a player asks whether a deal can be won."""
