"""The statistics' answers to what `games.interfaces.progress` asks."""

from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games import engine
from games.interfaces.progress import Progress
from games.models import Game, Player
from games.text.words import rules_title
from stats.personal.caching import tallies_of
from stats.personal.tallies import OVERALL, Tally

_BESTS = {
    "first-win": gettext_lazy("Your first win in %(rules)s!"),
    "time": gettext_lazy("Your best time yet!"),
    "score": gettext_lazy("Your best score yet!"),
    "moves": gettext_lazy("Your fewest moves yet!"),
}


class PlayerProgress(Progress):
    def grade(self, player: Player | None, rules: engine.Rules, now: datetime) -> int:
        tallies = tallies_of(player, now) if player else {}
        return tallies.get(rules.name, Tally()).skill.grade

    def highlights(self, game: Game, now: datetime) -> list[str]:
        """The twin of `static/js/words/highlights.js`. Only the latest result has any."""
        tallies = tallies_of(game.player, now)
        overall = tallies.get(OVERALL, Tally())
        if overall.latest != str(game.family):
            return []
        tally = tallies[game.deal.rules]
        values = {"rules": rules_title(game.deal.rule_set)}
        bests = [words for name, words in _BESTS.items() if name in tally.news]
        sentences = [str(bests[0]) % values] if bests else []
        if overall.streak_grew and overall.streak > 1:
            message = ngettext(
                "%(count)d win in a row.", "%(count)d wins in a row.", overall.streak
            )
            sentences.append(message % {"count": overall.streak})
        if "grade" in tally.news:
            sentences.append(_("You are now at level %(grade)d.") % {"grade": tally.skill.grade})
        return sentences
