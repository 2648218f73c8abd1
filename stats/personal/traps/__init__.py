"""The share of traps that a player avoids. The task worker counts them when the statistics ask."""
