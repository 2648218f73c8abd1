"""The figures of a run of results. A tally is plain JSON, so it can be stored and carried on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median

from games.deals.grades import LOWEST, Skill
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
    streak_deals: dict[str, None] = field(default_factory=dict)
    """The deals, such as `king-tut 28`, that were won since the last loss. JSON has no set."""
    streak_grew: bool = False
    """Whether the last result added a deal to those."""
    best_streak: int = 0
    in_progress: int = 0
    unhelped_wins: int = 0
    winnable_losses: int = 0
    unproven_losses: int = 0
    cleared: dict[str, list[int]] = field(default_factory=dict)
    """For each size of goal, how many finished games cleared no card, one card, and so on."""
    total_score: int = 0
    best_score: int | None = None
    """Of the games without help."""
    seconds: dict[str, int] = field(default_factory=dict)
    """How many wins took each whole number of seconds. From here on, only unhelped wins count."""
    best_ms: int | None = None
    """Cut to a whole second."""
    fewest_moves: int | None = None
    wins_with_par: int = 0
    wins_awaiting_par: int = 0
    wins_at_par: int = 0
    moves_over_par: int = 0

    # Each rule set has its own level. `static/js/game/progress.js` carries these on.
    points: int = 0
    graded_games: int = 0
    peak_grade: int = LOWEST
    grades: str = ""
    """The player's grade after each finished game, as a hexadecimal digit."""
    by_grade: dict[str, list[int]] = field(default_factory=dict)
    """For each grade of deal, the losses and the wins without help."""
    latest: str = ""
    """The family of the last result."""
    news: list[str] = field(default_factory=list)
    """What that result bettered: `first-win`, `grade`, `time`, `score` or `moves`."""

    def add(self, result: FamilyResult) -> None:
        if result.outcome is Outcome.OPEN:
            self.in_progress += 1
            return
        self.latest = str(result.game.family)
        self.news = []
        size = result.game.rule_set.goal_size
        self.cleared.setdefault(str(size), [0] * (size + 1))[result.cleared] += 1
        if result.game.grade and result.won_without_help is not None:
            self._add_graded(result.game.grade, won=result.won_without_help)
        self._add_score(result.game)
        self._add_to_streak(result)
        if result.outcome is Outcome.WON:
            self._add_win(result)
        else:
            self._add_loss(result)
        last = (self.finished - 1) // DATED_EVERY
        self.days[last:] = [result.game.ended_on.isoformat()]
        self.grades += f"{self.skill.grade:x}"

    def _add_graded(self, grade: int, *, won: bool) -> None:
        self.by_grade.setdefault(str(grade), [0, 0])[won] += 1
        after = self.skill.after(grade, won=won)
        if after.grade > self.skill.grade:
            self.news.append("grade")
        self.points, self.graded_games, self.peak_grade = after

    def _add_score(self, game: GameRow) -> None:
        self.total_score += game.score
        if game.helped:
            return
        if game.score > (self.best_score or 0):
            self.news.append("score")
        self.best_score = max(game.score, self.best_score or 0)

    def _add_to_streak(self, result: FamilyResult) -> None:
        before = self.streak
        if result.first_outcome is Outcome.WON:
            self.streak_deals[f"{result.game.rules} {result.game.code}"] = None
        else:
            self.streak_deals = {}
        self.streak_grew = self.streak > before
        self.best_streak = max(self.best_streak, self.streak)

    def _add_loss(self, result: FamilyResult) -> None:
        self.outcomes += LOSS
        if result.winnable is None:
            self.unproven_losses += 1
        elif result.winnable:
            self.winnable_losses += 1

    def _add_win(self, result: FamilyResult) -> None:
        if WIN not in self.outcomes and LATE_WIN not in self.outcomes:
            self.news.append("first-win")
        self.outcomes += WIN if result.first_outcome is Outcome.WON else LATE_WIN
        if not result.game.helped:
            self._add_unhelped_win(result.game)

    def _add_unhelped_win(self, game: GameRow) -> None:
        if game.moves < (self.fewest_moves or 0):
            self.news.append("moves")
        self.unhelped_wins += 1
        self.fewest_moves = min(game.moves, self.fewest_moves or game.moves)
        # A game that was sent without a time would be a record that nobody could beat.
        if game.elapsed_ms:
            self._add_time(game.elapsed_ms // 1000)
        if game.par:
            self.wins_with_par += 1
            self.moves_over_par += game.moves - game.par
            if game.moves == game.par:
                self.wins_at_par += 1
        elif game.rule_set.has_par:
            self.wins_awaiting_par += 1

    def _add_time(self, seconds: int) -> None:
        self.seconds[str(seconds)] = self.seconds.get(str(seconds), 0) + 1
        if self.best_ms is None or 1000 * seconds < self.best_ms:
            self.best_ms = 1000 * seconds
            self.news.append("time")

    @property
    def skill(self) -> Skill:
        return Skill(self.points, self.graded_games, self.peak_grade)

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
        """A deal gives it one win, however often it is won."""
        return len(self.streak_deals)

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
    def usual_cleared(self) -> list[int]:
        """Of the size of goal that most finished games had: 20 of 28 is unlike 20 of 52."""
        return max(self.cleared.values(), key=lambda games: (sum(games), len(games)), default=[])


def add_results(tallies: dict[str, Tally], results: Iterable[FamilyResult]) -> dict[str, Tally]:
    """Count each result under the name of its rule set, and under `OVERALL`."""
    for result in results:
        for name in (OVERALL, result.game.rules):
            if name not in tallies:
                tallies[name] = Tally()
            tallies[name].add(result)
    return tallies
