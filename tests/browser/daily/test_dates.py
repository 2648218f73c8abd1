import re
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.stats.daily.planting import line_on
from tests.stats.daily.site import DAY, TODAY
from tests.support.server import wait_until

HELD = "Object.keys(JSON.parse(localStorage.getItem('kingtut:dailies'))?.days ?? {}).sort()"


def set_clock(player, day, at=time(12)):
    player.context.clock.set_system_time(datetime.combine(day, at, UTC))


def test_the_players_own_date_picks_the_deal_and_ends_the_countdown(arrive):
    player = arrive(at=time(2), timezone_id="America/New_York")
    player.open("/daily/").expect(deal=line_on(TODAY - DAY).deal).play("draw")
    expect(player.page).to_have_url(re.compile(rf"/daily/{TODAY - DAY}/\?game="))
    longest_day = datetime(2031, 11, 2, 0, 1, tzinfo=ZoneInfo("America/New_York"))
    player.page.goto("/healthz")
    player.context.clock.set_fixed_time(longest_day)
    player.page.goto(f"/daily/{TODAY}/rankings/")
    expect(player.page.locator("#countdown")).to_have_text("24:59:00")


def test_nothing_counts_down_for_a_player_who_has_hidden_the_clock(arrive):
    page = arrive().open("/").choose(clock=False).page
    page.goto("/today/", wait_until="networkidle")
    expect(page.locator("#countdown")).to_have_text("Midnight")


def test_a_casual_game_stocks_up_so_the_next_days_open_offline(arrive):
    player = arrive(first_visit=True).open("/play/king-tut/1/").hurry("draw").saved()
    expect(player.page.locator("#daily-link")).to_be_hidden()
    held = wait_until(lambda: player.page.evaluate(HELD), "the dailies")
    assert held == [str(TODAY + days * DAY) for days in range(4)]

    player.open("/daily/").hurry("draw draw").saved()
    player.open("/play/king-tut/").expect(deal="1", log="draw")
    player.open("/daily/").expect(log="draw draw").context.set_offline(True)
    set_clock(player, TODAY + 3 * DAY)
    expect(player.words).to_have_text("A new daily is ready.")
    player.page.get_by_role("button", name="Play today’s").click()
    player.expect(deal=line_on(TODAY + 3 * DAY).deal)
    set_clock(player, TODAY + 4 * DAY)
    player.page.get_by_role("button", name="Play today’s").click()
    expect(player.words).to_have_text("That daily is not on this device yet.")


def test_a_feed_that_never_answers_does_not_hang_the_table(arrive):
    player, waiting = arrive(TODAY - 3 * DAY), []
    player.page.route("**/today/*/deals.json", lambda route: waiting.append(route))
    player.open("/daily/")
    expect(player.words).to_contain_text("so it is not ranked")
    for route in waiting:
        route.abort()
    player.page.unroute("**/today/*/deals.json")
    player.page.get_by_role("button", name="Play today’s").click()
    player.expect(deal=line_on(TODAY - 3 * DAY).deal)


def test_a_game_belongs_to_its_deals_date_however_late_it_ends(arrive):
    day = TODAY - 3 * DAY
    line, player = line_on(day), arrive(day, time(23, 30))
    player.open("/daily/").hurry(line.moves[:5]).saved()
    set_clock(player, day + DAY, time(0, 30))
    player.reload().expect(deal=line.deal).hurry(line.moves[5:]).saved()
    expect(player.page.locator("#daily-standing")).to_contain_text("the only player")


def test_another_days_daily_says_that_it_is_not_ranked(arrive):
    player = arrive(TODAY - DAY).open(f"/daily/{TODAY}/")
    expect(player.words).to_contain_text("has not begun where you are")
    player.play("draw").saved()
    player.page.goto("/healthz")
    set_clock(player, TODAY)
    expect(player.open("/daily/").words).to_contain_text("Restart to enter")

    player.open(f"/daily/{TODAY - DAY}/")
    expect(player.words).to_have_text("A past daily, so it is not ranked.")
    player.hurry(line_on(TODAY - DAY).log).saved()
    expect(player.page.locator("#daily-standing")).to_contain_text("Not ranked")


def test_a_newcomers_welcome_does_not_hide_that_a_past_daily_is_not_ranked(arrive):
    player = arrive().open(f"/daily/{TODAY - 3 * DAY}/")
    expect(player.words).to_have_text("A past daily, so it is not ranked.")
    expect(player.reload().words).to_have_text("A past daily, so it is not ranked.")


def test_a_daily_left_unplayed_over_midnight_warns_and_so_does_its_restart(arrive):
    player = arrive(TODAY - DAY, time(23, 59)).open("/daily/")
    player.context.set_offline(True)
    set_clock(player, TODAY, time(0, 1))
    expect(player.words).to_have_text("A past daily, so it is not ranked.")
    player.play("draw")
    expect(player.words).to_be_empty()
    player.press("restart")
    expect(player.words).to_have_text("A past daily, so it is not ranked.")


def test_a_restart_after_midnight_counts_even_on_a_device_that_missed_the_day(arrive):
    day = TODAY - DAY
    player = arrive(day, time(23, 59)).open("/daily/").hurry("draw").saved()
    player.page.goto("/healthz")
    player.page.evaluate("localStorage.clear()")
    set_clock(player, TODAY, time(0, 1))
    player.open(f"/daily/{day}/?game=new").expect(log="")
    expect(player.words).to_have_text("You played this daily on its day, so it still counts.")
    player.hurry(line_on(day).log).saved()
    expect(player.page.locator("#daily-standing")).to_contain_text(
        re.compile("1st of|the only player")
    )
