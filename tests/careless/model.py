"""What a player would count, written with no knowledge of how the site does it."""

from dataclasses import dataclass


@dataclass(eq=False)
class Game:
    id: str
    rules: str
    deal: str
    daily: bool
    family: str
    replaces: "Game | None" = None
    retried: "Game | None" = None
    log: str = ""
    played: bool = False
    won: bool = False
    given_up: bool = False
    helped: bool = False


class Model:
    def __init__(self):
        self.games = {}
        self.played = []  # By last move.
        self.first_results = {}  # By family, in the order in which they were decided.
        self.wins = {}  # By family: whether it had help.
        self.helped_deals = set()

    def move(self, game, log, wins):
        old, game.replaces = game.replaces, None
        if old and not old.won:
            old.given_up = True
            self.first_results.setdefault(old.family, "L")
        game.log, game.played, game.won, game.given_up = log, True, wins, False
        game.helped = (game.rules, game.deal) in self.helped_deals
        self.played = [*(other for other in self.played if other is not game), game]
        if wins:
            self.first_results.setdefault(game.family, "W")
            self.wins.setdefault(game.family, game.helped)

    def in_progress(self, belongs):
        last = next((game for game in reversed(self.played) if belongs(game)), None)
        return None if not last or last.won or last.given_up else last

    def finished_after_unaided_play(self):
        return {game.family for game in self.played if not game.helped} & self.first_results.keys()

    def counts(self):
        runs = "".join(self.first_results.values()).split("L")
        return {
            "played": len({game.family for game in self.played}),
            "won": len(self.wins),
            "finished": len(self.first_results),
            "unaided_wins": list(self.wins.values()).count(False),
            "streak": len(runs[-1]),
            "best_streak": max(map(len, runs)),
        }
