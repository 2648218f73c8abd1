"""What the server keeps. Internal: the export and the routes are the ways in."""

from games.models.deals import Deal
from games.models.games import Game
from games.models.players import Player, PlayerKey
from games.models.puzzles import ChamberResult, PuzzleResult

__all__ = ["ChamberResult", "Deal", "Game", "Player", "PlayerKey", "PuzzleResult"]
