import random
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.deals.dailies import Kind, rules_on
from games.deals.setups import Setup
from games.engine import KING_TUT, RULE_SETS, History, Position
from games.engine import Deal as EngineDeal
from games.interfaces.dailies import dailies
from games.models import Deal
from games.puzzles.codes import code_of
from games.solver import solve
from stats.daily import dates, scheduling
from stats.daily.models import Daily
from tests.games.analysis.making import answered
from tests.stats.daily.conftest import DAY, NOON, TODAY

pytestmark = pytest.mark.usefixtures("clock")


SHELF = Deal.objects.filter(shelf="daily", rules="king-tut")


def withheld(dealt):
    return dailies().why_withheld(Position.opening(KING_TUT, dealt), timezone.now())


def test_the_solver_waits_until_the_rankings_are_final(clock):
    dealt = scheduling.get_or_schedule(TODAY, Kind.KING_TUT, NOON).deal.engine_deal
    resuited = EngineDeal.parse(
        str(EngineDeal(dealt.cards)).translate(str.maketrans("cdhs", "dhsc"))
    )
    forms = dealt, EngineDeal(dealt.cards), resuited
    clock.now = datetime(2031, 5, 19, 11, 59, tzinfo=UTC)
    assert not dates.is_final(TODAY, clock.now)
    assert all(re.search("for 14 May.*solution on 20 May", withheld(form)) for form in forms)
    clock.now += timedelta(minutes=1)
    assert dates.is_final(TODAY, clock.now)
    assert not any(map(withheld, forms))


def test_the_solver_keeps_coming_dailies_and_their_dates():
    coming = scheduling.get_or_schedule(TODAY + 9 * DAY, Kind.KING_TUT, NOON).deal
    for deal in (coming, SHELF.filter(daily=None).first()):
        assert withheld(deal.engine_deal).startswith("This deal is kept for a daily.")
    assert dailies().why_withheld(
        Position.opening(RULE_SETS["strict-pyramid"], coming.engine_deal), NOON
    )
    assert not withheld(EngineDeal.numbered(1))


@pytest.mark.parametrize(
    ("kind", "days"), [(Kind.PYRAMID, 0), *((Kind.SPECIAL, days) for days in range(3))]
)
def test_each_other_daily_is_withheld_from_the_shelf_until_its_rankings_are_final(
    clock, kind, days
):
    deal = scheduling.get_or_schedule(TODAY - days * DAY, kind, NOON).deal
    rules, (*most, last_but_one, last) = deal.rule_set, deal.engine_deal.cards
    line = solve(Position.opening(rules, deal.engine_deal)).moves
    boards = [
        Position.opening(rules, deal.engine_deal),
        Position.opening(rules, EngineDeal((*most, last, last_but_one))),
        History.replay(rules, deal.engine_deal, line[: len(line) // 2]).position,
    ]
    assert all("or very like it" in dailies().why_withheld(board, NOON) for board in boards)
    assert not any(dailies().why_withheld(board, NOON + 5 * DAY) for board in boards)
    unused = Deal.objects.filter(shelf="daily", rules=deal.rules, daily=None).first()
    assert "kept for a daily" in dailies().why_withheld(
        Position.opening(rules, unused.engine_deal), NOON
    )
    others = (Position.opening(rules, EngineDeal.numbered(number)) for number in range(1, 30))
    assert not any(dailies().why_withheld(board, NOON) for board in others)


def test_giza_is_withheld_with_its_columns_in_another_order():
    day = next(
        day
        for day in dates.span(TODAY - 2 * DAY, TODAY)
        if rules_on(day, Kind.SPECIAL).name == "giza"
    )
    deal = scheduling.get_or_schedule(day, Kind.SPECIAL, NOON).deal
    cards = deal.engine_deal.cards
    moved = [cards[8 * row + (column + 3) % 8] for row in range(3) for column in range(8)]
    board = Position.opening(deal.rule_set, EngineDeal((*moved, *cards[24:])))
    assert dailies().why_withheld(board, NOON)


def swapped(cards, chance, places, times):
    cards = list(cards)
    for _ in range(times):
        one, other = chance.sample(places, 2)
        cards[one], cards[other] = cards[other], cards[one]
    return cards


def mirrored(cards):
    rows = [cards[row * (row + 1) // 2 :][: row + 1] for row in range(7)]
    return [card for row in rows for card in reversed(row)] + cards[28:]


def other_ranks(cards):
    return EngineDeal.parse("".join(map(str, cards)).translate(str.maketrans("A2QJ", "2AJQ"))).cards


@pytest.mark.parametrize(
    "disguise",
    [
        lambda cards, chance: swapped(cards, chance, range(28, 52), 1),
        lambda cards, chance: swapped(cards, chance, range(52), 10),
        lambda cards, chance: swapped(
            swapped(cards, chance, range(28, 52), 50), chance, range(28), 3
        ),
        lambda cards, chance: other_ranks(mirrored(swapped(cards, chance, range(52), 3))),
    ],
    ids=["stock-swap", "ten-swaps", "any-stock", "mirror-and-ranks"],
)
def test_a_board_that_is_nearly_a_live_daily_is_withheld_as_long(clock, disguise):
    cards, chance = (
        scheduling.get_or_schedule(TODAY, Kind.KING_TUT, NOON).deal.engine_deal.cards,
        random.Random(1),
    )
    boards = [EngineDeal(tuple(disguise(cards, chance))) for _ in range(20)]
    assert all("the daily for 14 May, or very like it" in withheld(board) for board in boards)
    assert dailies().why_withheld(Position.opening(RULE_SETS["king-tut-draw-1"], boards[0]), NOON)
    clock.now += 4 * DAY
    assert all(map(withheld, boards))
    clock.now += DAY
    assert not any(map(withheld, boards))


def positions_along_a_win(dealt):
    position = Position.opening(KING_TUT, dealt)
    for move in solve(position).moves:
        yield (position := position.after(move))


def test_a_live_daily_is_withheld_part_of_the_way_through_and_other_games_are_not():
    daily = scheduling.get_or_schedule(TODAY, Kind.KING_TUT, NOON).deal.engine_deal
    for position in positions_along_a_win(daily):
        assert bool(dailies().why_withheld(position, NOON)) == (position.cleared <= 22)
    others = positions_along_a_win(EngineDeal.numbered(1))
    assert not any(dailies().why_withheld(position, NOON) for position in others)


def test_part_of_the_way_through_it_has_no_verdict_and_other_ranks_do_not_hide_it(client):
    daily = scheduling.get_or_schedule(TODAY, Kind.KING_TUT, NOON).deal.engine_deal
    at = next(each for each in positions_along_a_win(daily) if each.cleared >= 7)
    code = str(Setup(at.pyramid, at.stock, at.waste))
    for disguise in (code, code.translate(str.maketrans("AQ2J3T4958", "QAJ2T39485"))):
        response = client.get(f"/solver/king-tut/{disguise}/")
        assert (response.status_code, "the daily for 14 May" in response.text) == (403, True)


@pytest.mark.parametrize(
    "way",
    [
        "/solver/king-tut/{number}/?step=0",
        "/solver/king-tut/{spelt}/?step=0",
        "/solver/king-tut/{near}/?step=0",
        "/solver/king-tut/{number}/?step=0&goal=K",
        "/solver/king-tut-draw-1/{number}/?step=0",
        "/solver/king-tut/{position}/?step=0",
        "/puzzles/{puzzle}/",
    ],
)
def test_no_page_gives_the_line_while_a_win_could_be_ranked(client, clock, way):
    deal = SHELF.earliest("number")
    dealt = Daily.objects.create(date=TODAY, deal=deal).deal.engine_deal
    game = History.replay(KING_TUT, dealt, solve(Position.opening(KING_TUT, dealt)).moves[:9])
    at, (*most, last_but_one, last) = game.position, dealt.cards
    address = way.format(
        number=dealt.number,
        spelt=EngineDeal(dealt.cards),
        near=EngineDeal((*most, last, last_but_one)),
        position=Setup(at.pyramid, at.stock, at.waste),
        puzzle=code_of(game),
    )
    shown = re.compile('data-move=|data-action="hint"')
    clock.now += 3 * DAY
    page = answered(client, address)
    assert ("solution on 20 May" in page, shown.search(page)) == (True, None)
    clock.now += 2 * DAY
    assert shown.search(answered(client, address))


def test_other_deals_are_not_taken_for_a_daily():
    scheduling.hand_out_days(TODAY, TODAY + 3 * DAY, NOON)
    assert not any(withheld(EngineDeal.numbered(number)) for number in range(1, 100))
