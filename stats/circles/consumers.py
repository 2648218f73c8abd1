"""The sockets of circles and challenges."""

from django.utils import timezone

from stats.circles.live import ChallengeReader, CircleBoards, CircleReader, Contests
from stats.circles.models import Member, Rival
from stats.daily import dates
from stats.live.consumers import LiveConsumer, Watch


class CircleConsumer(LiveConsumer):
    def watch(self, player_id: int | None, address: dict[str, str]) -> Watch | None:
        day = dates.parse_open(address["day"], timezone.now())
        member = Member.objects.filter(circle=int(address["pk"]), player=player_id).first()
        if not (day and member):
            return None
        return CircleBoards(day), CircleReader(member.circle_id, player_id)


class ChallengeConsumer(LiveConsumer):
    def watch(self, player_id: int | None, address: dict[str, str]) -> Watch | None:
        code = address["code"]
        rival = Rival.objects.filter(challenge__code=code, player=player_id).first()
        if not rival:
            return None
        return Contests(), ChallengeReader(rival.challenge_id, code, player_id)
