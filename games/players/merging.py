"""Joining two players into one."""

from http import HTTPStatus

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Game, Player, PlayerKey, locks
from games.players import journal, limits
from games.saving.sync import Submission, store_or_fork
from games.signals import players_merged
from games.web.errors import Refused

MUCH_LONGER = 1000
"""Moving games holds SQLite's one write lock, so a history that is longer by so many stays put."""


@locks.several_players()
def merge(one: Player, other: Player, *, limited: bool = True) -> Player:
    """Give one of two players the games and keys of both, and return it.

    That is the older, unless the newer has a much longer history. If it is `limited`, two
    histories that differ too much are refused.
    """
    # A player with no key has been erased, though their games may still be going.
    both = Player.objects.filter(Exists(PlayerKey.objects.filter(player=OuterRef("pk"))))
    found = list(both.select_for_update().filter(pk__in=[one.pk, other.pk]).order_by("pk"))
    if not found:
        raise locks.PlayerGoneError
    if len(found) < 2:
        # The same player twice, or a request beside this one has merged them already.
        return found[0]
    kept, gone = found
    beyond = gone.games.count() - MUCH_LONGER
    if beyond >= 0 and beyond >= kept.games.count():
        kept, gone = gone, kept
    for copies, originals in ((kept.games, gone.games), (gone.games, kept.games)):
        # Somebody who imported their games first, and links afterwards, has played them.
        played_here = originals.filter(imported=False, **_same("uuid", "deal", "started_at"))
        copies.filter(Exists(played_here), imported=True).update(imported=False)
    gone.games.exclude(uuid__in=kept.games.values("uuid")).update(player=kept)
    # After an import both may hold thousands of the same games. Replaying those would hold
    # SQLite's one write lock for seconds.
    same = kept.games.filter(**_same("uuid", "deal", "log", "elapsed_ms", "moved_on"))
    same_loss = same.filter(given_up_at__lte=OuterRef("given_up_at"))
    no_new_loss = (Exists(same) & Q(given_up_at=None)) | Exists(same_loss)
    no_new_help = Q(helped_at=None) | Exists(same.filter(helped_at__isnull=False))
    differing = gone.games.exclude(no_new_loss & no_new_help)
    if limited:
        _check_size(differing)
    for game in differing.select_related("deal"):
        store_or_fork(kept, Submission.of(game), game.received_at)
    one_key_each = [player.keys.latest("pk").digest for player in found]
    journal.note(journal.Change.LINKED, timezone.now(), one_key_each)
    gone.keys.update(player=kept)
    players_merged.send(Player, kept=kept, gone=gone)
    gone.delete()
    return kept


def _same(*fields: str) -> dict[str, OuterRef]:
    return {field: OuterRef(field) for field in fields}


def _check_size(differing: QuerySet[Game]) -> None:
    size = differing.aggregate(games=Count("pk"), characters=Sum(Length("log"), default=0))
    if (
        size["games"] > limits.MAX_DIFFERING_GAMES
        or size["characters"] > limits.MAX_DIFFERING_CHARACTERS
    ):
        message = _(
            "These two histories differ in too many games to be linked. "
            "In My games, download a copy on each device and bring it in on the other. "
            "Then try again."
        )
        raise Refused(HTTPStatus.FORBIDDEN, message)
