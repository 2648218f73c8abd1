"""What a player would count, written with no knowledge of how the site does it."""

from dataclasses import dataclass


@dataclass(eq=False)
class Game:
    id: str
    rules: str
    deal: str
    daily: bool
    family: str
    own: bool
    replaces: "Game | None" = None
    retried: "Game | None" = None
    log: str = ""
    played: bool = False
    status: str = "playing"
    given_up: bool = False
    helped: bool = False

    @property
    def won(self):
        return self.status == "won"

    @property
    def cards(self):
        return self.rules, self.deal


class Model:
    def __init__(self):
        self.games = {}
        self.played = []  # By last move.
        self.first_results = {}  # By family, in order: the cards that it won, or None for a loss.
        self.wins = {}  # By family: whether it had help.
        self.helped_deals = set()

    def move(self, game, log, status):
        dead_end = self.played[-1] if self.played and self.played[-1].status == "stuck" else None
        earlier_try = None if game.played else self.try_at(game.cards)
        for other in (dead_end, earlier_try):
            if other and other.family != game.family:
                self.give_up(other)
        if game.replaces:
            self.give_up(game.replaces)
        game.replaces = None
        game.log, game.played, game.status = log, True, status
        game.given_up, game.helped = False, game.cards in self.helped_deals
        self.played = [*(other for other in self.played if other is not game), game]
        if game.won:
            self.first_results.setdefault(game.family, game.cards)
            self.wins.setdefault(game.family, game.helped)

    def import_earliest_win(self, game):
        game.played, game.status = True, "won"
        self.played.insert(0, game)
        self.first_results = {game.family: game.cards} | self.first_results
        self.wins[game.family] = False

    def give_up(self, game):
        if not game.won:
            game.given_up = True
            self.first_results.setdefault(game.family, None)

    def in_progress(self, belongs):
        last = next((game for game in reversed(self.played) if belongs(game)), None)
        return None if not last or last.won or last.given_up else last

    def try_at(self, cards):
        return self.in_progress(lambda game: game.cards == cards)

    def own_game(self, rules):
        return self.in_progress(lambda game: game.rules == rules and game.own)

    def behind_play(self, rules):
        casual = self.in_progress(lambda game: game.rules == rules and not game.daily)
        return self.own_game(rules) or casual

    def finished_after_unhelped_play(self):
        return {game.family for game in self.played if not game.helped} & self.first_results.keys()

    def counts(self):
        streaks = [set()]
        for cards in self.first_results.values():
            if cards:
                streaks[-1].add(cards)
            else:
                streaks.append(set())
        return {
            "played": len({game.family for game in self.played}),
            "won": len(self.wins),
            "finished": len(self.first_results),
            "unhelped_wins": list(self.wins.values()).count(False),
            "streak": len(streaks[-1]),
            "best_streak": max(map(len, streaks)),
        }
