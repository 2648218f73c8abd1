"""The socket of a rankings page."""

from django.utils import timezone

from games.deals.dailies import Kind
from stats.daily import dates, scheduling
from stats.daily.live import Board
from stats.live.consumers import LiveConsumer, Watch


class RankingsConsumer(LiveConsumer):
    def watch(self, player_id: int | None, address: dict[str, str]) -> Watch | None:
        day, kind = dates.parse(address["day"]), Kind(address.get("kind") or Kind.KING_TUT)
        if not day:
            return None
        try:
            return Board(scheduling.hand_out(day, kind, timezone.now())), player_id
        except scheduling.NoDailyError:
            return None
