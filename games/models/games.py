from __future__ import annotations

from typing import Self
from uuid import UUID

from django.db import models
from django.db.models import Case, F, Q, When

from games import engine
from games.engine.cards import PACK
from games.models.deals import Deal
from games.models.players import Player

# Where the second and third bands of `Game.sort_key` begin. Each is wider than the longest log.
HELPED = 100_000
NOTHING_CLEARED = 200_028
"""The last key of all. Stored entries of the daily hold keys too, so it cannot change."""
UNWON = NOTHING_CLEARED - len(PACK)


class GameQuerySet(models.QuerySet["Game"]):
    def of(self, player: Player | None) -> Self:
        """A visitor who is not yet a player has no games."""
        return self.filter(player=player) if player else self.none()

    def named(self, game_id: UUID | None) -> Game | None:
        return self.filter(uuid=game_id).first() if game_id else None

    def finished(self) -> Self:
        """As `Game.is_finished`."""
        return self.filter(~Q(status=engine.Status.PLAYING) | Q(moved_on=True), played=True)

    def latest_first(self) -> Self:
        return self.order_by("-ended_at", "-pk")

    def telling_of_help(self) -> Self:
        """Those whose player has had help on their deal, whether or not a move followed it."""
        return self.filter(helped_at__isnull=False)

    def rankable(self) -> Self:
        """Those that may have a place in a daily's rankings or in a challenge."""
        return self.filter(played=True, imported=False)

    def best_first(self) -> Self:
        return self.order_by("sort_key", "ended_at")

    def casual(self) -> Self:
        return self.exclude(deal__shelf=Deal.Shelf.DAILY)

    def own(self) -> Self:
        """Those that New dealt, and other tries at them."""
        return self.filter(beside=False)

    def on(self, rules: engine.Rules, deal: engine.Deal) -> Self:
        return self.filter(deal__rules=rules.name, deal__code=str(deal))


class Game(models.Model):
    """A log on a deal. Only `games.saving` writes one, but for its traps."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    uuid = models.UUIDField()
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games")
    log = models.TextField(blank=True)

    # What replaying the log gives, kept so that statistics are plain queries.
    status = models.CharField(max_length=7, choices=[(s.value, s.value) for s in engine.Status])
    played = models.BooleanField(help_text="A move was made, even if it was undone.")
    moves = models.PositiveIntegerField()
    cleared = models.PositiveSmallIntegerField()
    furthest = models.PositiveSmallIntegerField(
        default=0, help_text="The most cards cleared at any point."
    )
    score = models.PositiveSmallIntegerField(default=0)
    undos = models.PositiveIntegerField()
    helped = models.BooleanField(help_text="A move came after help.")
    # The one order of results: wins without help, then wins with it, each by fewest moves. Then the
    # games that got furthest. The database works it out, so an instance has it as it was last read.
    sort_key = models.GeneratedField(
        expression=Case(
            When(status=engine.Status.WON.value, helped=False, then=F("moves")),
            When(status=engine.Status.WON.value, then=HELPED + F("moves")),
            default=NOTHING_CLEARED - F("furthest"),
            output_field=models.IntegerField(),
        ),
        output_field=models.IntegerField(),
        db_persist=True,
    )

    # What the solver finds in the log. They are null until the statistics want them.
    traps = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Those on offer.")
    traps_avoided = models.PositiveSmallIntegerField(null=True, blank=True)

    # The browser's word.
    elapsed_ms = models.PositiveIntegerField()
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(help_text="The time of the last move, undo or redo.")
    local_date = models.DateField(help_text="The player's own date when the game began.")
    ended_on = models.DateField(help_text="The player's own date at the last move.")
    moved_on = models.BooleanField(
        default=False, help_text="It was given up, and has not been played since."
    )
    given_up_at = models.DateTimeField(
        null=True, blank=True, help_text="When it was first given up."
    )
    helped_at = models.DateTimeField(
        null=True, blank=True, help_text="When help was had on its deal, if this game tells of it."
    )
    beside = models.BooleanField(
        default=False, help_text="A link, a number or a daily opened it, beside the player's own."
    )
    parent = models.UUIDField(null=True, blank=True)

    family = models.UUIDField(help_text="The first ancestor. A family counts as one game.")
    received_at = models.DateTimeField(help_text="When the log last grew.")
    imported = models.BooleanField(
        default=False, help_text="Moves of it came from a file, so it is never ranked."
    )

    objects = GameQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["uuid", "player"], name="ids_per_player")]
        indexes = [
            models.Index(fields=["player", "ended_at"]),
            models.Index(fields=["player", "deal", "local_date", "played"]),
            models.Index(fields=["player", "family"]),
            # With these three, a move costs the same however many tries a deal has had.
            models.Index(fields=["player", "deal", "ended_at", "id"], name="tries_in_order"),
            models.Index(
                fields=["player", "deal", "local_date"],
                condition=Q(status=engine.Status.WON.value),
                name="wins_by_date",
            ),
            models.Index(
                fields=["player", "deal", "sort_key", "ended_at"],
                condition=Q(played=True, imported=False),
                name="best_rankable_first",
            ),
        ]

    def __str__(self) -> str:
        return f"Game {self.uuid}"

    def get_absolute_url(self) -> str:
        return f"{self.deal.get_absolute_url()}?game={self.uuid}"

    @property
    def in_play(self) -> bool:
        return self.status != engine.Status.WON and not self.moved_on

    @property
    def is_finished(self) -> bool:
        """Won, at a dead end, or given up."""
        return self.played and (self.status != engine.Status.PLAYING or self.moved_on)

    def replay(self) -> engine.History:
        log = engine.parse_log(self.log)
        return engine.History.replay(self.deal.rule_set, self.deal.engine_deal, log)
