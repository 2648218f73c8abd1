"""Safari drops a cookie after a week if a script was the last to set it."""

from playwright.sync_api import expect

from tests.support.lines import WIN
from tests.support.server import wait_until

COUNT_WRITES = """{
  const real = Object.getOwnPropertyDescriptor(Document.prototype, "cookie");
  window.writes = 0;
  Object.defineProperty(document, "cookie", {
    get: real.get,
    set(text) {
      if (text.startsWith("kingtut_settings=")) writes++;
      real.set.call(document, text);
    },
  });
}"""


def set_by_the_server(player, settings):
    """The server leaves out the defaults, which a script does not."""

    def held():
        return {each["name"]: each["value"].strip('"') for each in player.context.cookies()}

    wanted = f"rules=king-tut&{settings}"
    wait_until(lambda: held().get("kingtut_settings") == wanted, f"the cookie {wanted}")


def test_the_server_is_the_last_to_set_the_cookie(player):
    player.page.add_init_script(COUNT_WRITES)
    set_by_the_server(player.open(WIN.address).choose(colour="onyx"), "colour=onyx")
    assert player.reload().play("Kh").saved().page.evaluate("writes") == 0

    player.context.clear_cookies(name="kingtut_settings")
    player.page.goto("/rules/")
    set_by_the_server(player, "colour=onyx")


def test_a_slow_answer_does_not_put_a_setting_back(new_player, cable):
    def late(relay):
        answer = relay.forward()
        cable.mended.wait()
        relay.reply(*answer)

    player = new_player(cable.url).open(WIN.address).choose(colour="onyx")
    set_by_the_server(player, "colour=onyx")
    cable.spoil(late, "/games/")
    player.play("Kh")
    wait_until(cable.saves, "the save")
    set_by_the_server(player.choose(colour="amethyst"), "colour=amethyst")
    cable.mend()
    set_by_the_server(player.saved(), "colour=amethyst")


def test_the_next_page_mends_a_cookie_that_was_put_back(player, server):
    set_by_the_server(player.open(WIN.address).choose(colour="onyx"), "colour=onyx")
    player.page.goto("/healthz")
    old = {"kingtut_settings": "colour=carnelian", "kingtut_revision": "0"}
    player.context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in old.items()])
    player.page.goto("/rules/")
    expect(player.page.locator("html")).to_have_attribute("data-pref-colour", "onyx")
    set_by_the_server(player, "colour=onyx")
