"""Whether a player has had help on a deal. Any of their games there may tell of it."""

import uuid
from datetime import datetime

from games.engine import History
from games.models import Deal, Game, Player
from games.saving import sync


def had_help(player: Player | None, deal: Deal | None) -> bool:
    return bool(deal) and Game.objects.of(player).filter(deal=deal).telling_of_help().exists()


def note_help(player: Player, deal: Deal, now: datetime) -> None:
    """For help that was had away from the table. A game with no moves tells of it."""
    unplayed = sync.Submission(
        id=uuid.uuid4(),
        history=History.replay(deal.rule_set, deal.engine_deal),
        elapsed_ms=0,
        started_at=now,
        ended_at=now,
        local_date=now.date(),
        ended_on=now.date(),
        helped_at=now,
        beside=True,
    )
    sync.store(player, unplayed, now)
