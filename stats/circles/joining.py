"""Making circles and challenges, and joining them.

A change to a group may touch several players' rows, so each takes the site's lock. No move does.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Game, Player, locks
from games.players import limits
from stats.circles.models import Challenge, Circle, named
from stats.circles.models.groups import Seat
from stats.daily import pushes
from stats.daily.characters import skeleton
from stats.daily.models import Profile


class JoinError(ValueError):
    """The message says why not."""


@contextmanager
def changing(player: Player) -> Iterator[None]:
    """A transaction in which a player changes a group."""
    with locks.several_players(), locks.one_player(player.pk):
        yield


def make_circle(player: Player, name: str) -> Circle:
    """A form that is sent twice makes one circle."""
    with changing(player):
        same_name = player.member_seats.filter(circle__name=name).select_related("circle")
        if made := next((member for member in same_name if member.is_keeper), None):
            return made.circle
        _check_room_for_circle(player)
        circle = Circle.objects.create(name=name)
        circle.members.create(player=player, nickname=Profile.of(player).nickname)
        return circle


def join(player: Player, code: str, nickname: str) -> None:
    """For a member, this changes their nickname."""
    with changing(player):
        circle = Circle.objects.filter(code=code).first()
        if not circle:
            raise JoinError(_("That circle has been deleted, or its link has changed."))
        members = named(circle.members.select_related("player__profile"))
        if all(member.player != player for member in members):
            _check_room_for_circle(player)
        _check_seat(members, player, nickname, limits.MAX_MEMBERS)
        pushes.announce_open_days(timezone.now())
        circle.members.update_or_create(player=player, defaults={"nickname": nickname})


def make_challenge(game: Game) -> Challenge:
    """A player has one challenge on a deal."""
    with changing(game.player):
        challenge = game.player.challenges.filter(deal=game.deal_id).order_by("pk").first()
        if not challenge:
            challenge = game.player.challenges.create(deal_id=game.deal_id)
            challenge.rivals.create(player=game.player, nickname=Profile.of(game.player).nickname)
        return challenge


def accept(player: Player, code: str, nickname: str) -> None:
    """For a rival, this changes their nickname."""
    with changing(player):
        challenge = Challenge.objects.filter(code=code).first()
        if not challenge:
            raise JoinError(_("That challenge has been withdrawn."))
        rivals = named(challenge.rivals.select_related("player__profile"))
        _check_seat(rivals, player, nickname, limits.MAX_RIVALS)
        challenge.rivals.update_or_create(player=player, defaults={"nickname": nickname})


def _check_seat(seats: Sequence[Seat], player: Player, nickname: str, most: int) -> None:
    others = [seat for seat in seats if seat.player != player]
    if len(others) == len(seats) >= most:
        message = ngettext(
            "There is no room: the limit is %(count)d person.",
            "There is no room: the limit is %(count)d people.",
            most,
        )
        raise JoinError(message % {"count": most})
    if skeleton(nickname) in {skeleton(seat.name) for seat in others}:
        raise JoinError(
            _(
                "Someone here has that name. "
                "If it is you on another device, link the two in My games."
            )
        )


def _check_room_for_circle(player: Player) -> None:
    if player.member_seats.count() >= limits.MAX_CIRCLES:
        message = ngettext(
            "You can be in %(count)d circle at most. Leave one first.",
            "You can be in %(count)d circles at most. Leave one first.",
            limits.MAX_CIRCLES,
        )
        raise JoinError(message % {"count": limits.MAX_CIRCLES})
