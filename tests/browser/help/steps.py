"""What the tests of help do again and again."""

from playwright.sync_api import expect

from tests.support.lines import DEAD_END

LOST_BUT_PLAYING = ("/play/king-tut/1/", "3c+Ts draw As+Qh draw draw 5c+8h Ah+Qd 3h+Th 2s+Js 4s+9s")
# The worker answers in turn, so once it has answered a later question, the hint has had its time.
WORKER_IS_IDLE = """() => new Promise((answered) => {
  worker.addEventListener("message", ({ data }) => data.topic === "par" && answered());
  const question = { id: 0, rules: "king-tut", deal: "1", log: [], known: {} };
  worker.postMessage({ topic: "par", question });
})"""
KEEP_WORKER = """window.Worker = class extends Worker {
  constructor(...all) { super(...all); window.worker = this; }
}"""


def watching_the_search(player):
    """Call it before the page opens, and the result to let every question have its answer."""
    player.page.add_init_script(KEEP_WORKER)

    def settle():
        player.page.evaluate(
            "new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))"
        )
        player.page.evaluate(WORKER_IS_IDLE)

    return settle


def button(player, name):
    return player.page.get_by_role("button", name=name, exact=True)


def marked(player, attribute):
    """The cards, or the stock, that carry a mark."""
    return player.page.locator(f"[{attribute}]").evaluate_all(
        "(all) => all.map(({ dataset }) => dataset.card ?? dataset.action).sort()"
    )


def tags(player):
    return player.page.locator(".tag-word").evaluate_all("(all) => all.map((t) => t.dataset.word)")


def take_hint(player):
    player.control("hint").click()
    player.page.wait_for_selector("[data-hint]")
    return marked(player, "data-hint")


def caught(player, move):
    expect(player.words).to_have_attribute("data-caught", move)
    return player


def review_dead_end(player):
    player.open(DEAD_END.address).hurry(DEAD_END.log)
    player.control("why").click()
    player.page.wait_for_selector("#review[data-reason]")
    return player


def stored(player):
    """The games in local storage, by id."""
    return player.page.evaluate(
        """() => Object.fromEntries(Object.keys(localStorage)
          .filter((key) => key.startsWith("kingtut:game:"))
          .map((key) => JSON.parse(localStorage[key])).map((game) => [game.id, game]))"""
    )
