"""The figures of a run of results. A tally is plain JSON, so it can be stored and carried on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median

from games.engine.triangle import SLOTS
from games.saving.outcome import Outcome
from stats.personal.results import FamilyResult, GameRow

OVERALL = ""
WIN = "W"
LOSS = "L"
LATE_WIN = "w"
"""A loss that was played on and won. It counts as a win, and still ends a streak."""
DATED_EVERY = 5


@dataclass
class Tally:
    outcomes: str = ""
    """A letter for each finished game, in the order in which they were first decided."""
    days: list[str] = field(default_factory=list)
    """The date of the last game in each `DATED_EVERY`."""
    in_progress: int = 0
    unaided_wins: int = 0
    winnable_losses: int = 0
    unproven_losses: int = 0
    cleared: list[int] = field(default_factory=lambda: [0] * (SLOTS + 1))
    """How many finished games cleared no card, one card, and so on."""
    seconds: dict[str, int] = field(default_factory=dict)
    """How many wins took each whole number of seconds. From here on, only unaided wins count."""
    fewest_moves: int | None = None
    wins_with_par: int = 0
    wins_at_par: int = 0
    moves_over_par: int = 0

    def add(self, result: FamilyResult) -> None:
        if result.outcome is Outcome.OPEN:
            self.in_progress += 1
            return
        day = result.game.ended_on.isoformat()
        if self.finished % DATED_EVERY == 0:
            self.days.append(day)
        else:
            self.days[-1] = day
        self.cleared[result.cleared] += 1
        if result.outcome is Outcome.WON:
            self._add_win(result)
        else:
            self._add_loss(result)

    def _add_loss(self, result: FamilyResult) -> None:
        self.outcomes += LOSS
        if result.winnable is None:
            self.unproven_losses += 1
        elif result.winnable:
            self.winnable_losses += 1

    def _add_win(self, result: FamilyResult) -> None:
        self.outcomes += WIN if result.first_outcome is Outcome.WON else LATE_WIN
        if not result.game.helped:
            self._add_unaided_win(result.game)

    def _add_unaided_win(self, game: GameRow) -> None:
        self.unaided_wins += 1
        self.fewest_moves = min(game.moves, self.fewest_moves or game.moves)
        # A game that was sent without a time would be a record that nobody could beat.
        if game.elapsed_ms:
            second = str(game.elapsed_ms // 1000)
            self.seconds[second] = self.seconds.get(second, 0) + 1
        if game.par:
            self.wins_with_par += 1
            self.moves_over_par += game.moves - game.par
            if game.moves == game.par:
                self.wins_at_par += 1

    @property
    def finished(self) -> int:
        return len(self.outcomes)

    @property
    def played(self) -> int:
        return self.finished + self.in_progress

    @property
    def won(self) -> int:
        return self.finished - self.outcomes.count(LOSS)

    @property
    def winnable(self) -> int:
        """The finished games on deals that are known to be winnable."""
        return self.won + self.winnable_losses

    @property
    def streak(self) -> int:
        return self.finished - len(self.outcomes.rstrip(WIN))

    @property
    def best_streak(self) -> int:
        return max(map(len, self.outcomes.replace(LATE_WIN, LOSS).split(LOSS)))

    @property
    def best_ms(self) -> int | None:
        return 1000 * min(map(int, self.seconds)) if self.seconds else None

    @property
    def typical_ms(self) -> int | None:
        """The median time of a win."""
        if not self.seconds:
            return None
        wins = Counter({int(second): count for second, count in self.seconds.items()})
        return round(1000 * median(wins.elements()))

    @property
    def mean_over_par(self) -> float | None:
        return self.moves_over_par / self.wins_with_par if self.wins_with_par else None

    @property
    def cards_cleared(self) -> int:
        return sum(cards * games for cards, games in enumerate(self.cleared))


def add_results(tallies: dict[str, Tally], results: Iterable[FamilyResult]) -> dict[str, Tally]:
    """Count each result under the name of its rule set, and under `OVERALL`."""
    for result in results:
        for name in (OVERALL, result.game.rules):
            if name not in tallies:
                tallies[name] = Tally()
            tallies[name].add(result)
    return tallies
